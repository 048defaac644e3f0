install_data('carom-scene.schema.json', install_dir: get_option('datadir') / 'carom')
