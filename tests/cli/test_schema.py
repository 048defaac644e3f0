"""Holds the lessons and saved scenes to the JSON Schema, and the schema to the program."""
import json
import re

import jsonschema

import cli

SCHEMA = json.loads((cli.SOURCE / "data/schema/carom-scene.schema.json").read_text("utf-8"))
LESSONS = sorted((cli.SOURCE / "data/lessons").rglob("*.carom"))
SAVED = sorted((cli.SOURCE / "tests/scene/saved").rglob("*.carom"))


def keys_of(schema):
    if isinstance(schema, list):
        return {key for part in schema for key in keys_of(part)}
    if isinstance(schema, dict):
        return set(schema.get("properties", ())) | keys_of(list(schema.values()))
    return set()


class Schema(cli.CliTest):
    validator = jsonschema.Draft7Validator(SCHEMA)

    def test_lessons_and_saved_scenes(self):
        self.validator.check_schema(SCHEMA)
        self.assertTrue(LESSONS and SAVED)
        for path in LESSONS + SAVED:
            with self.subTest(path.name):
                self.validator.validate(json.loads(path.read_text("utf-8")))

    def test_ball_limits_agree_with_the_program(self):
        for key, rule in SCHEMA["definitions"]["ball"]["properties"].items():
            for limit, outward in (("minimum", -1), ("maximum", 1)):
                if limit not in rule:
                    continue
                beyond = rule[limit] + outward * (abs(rule[limit]) / 100 or 1)
                for value, valid in ((rule[limit], True), (beyond, False)):
                    scene = {"kind": "collision", "table": {"walls": False, "track": key != "vy"},
                             "balls": [{"x": 0, "y": 0, key: value}]}
                    self.assertEqual(self.validator.is_valid(scene), valid, scene)
                    self.cli("run", self.write("a.carom", scene), "--until", 0.01,
                             status=0 if valid else 1)

    def test_ids_are_those_of_the_program(self):
        for key, scene in (("method", {"kind": "collision", "balls": []}),
                           ("solver", {"kind": "maze", "rows": ["SG"]}),
                           ("task", {"kind": "maze", "rows": ["SG"]})):
            unknown = {key: "?"} if key == "task" else {"panels": [{key: "?"}]}
            name = self.write("a.carom", {**scene, **unknown})
            listed = re.search(r"one of: (.*)\.", self.cli("run", name, status=1).stderr)[1]
            self.assertCountEqual(listed.split(", "), SCHEMA["definitions"][key]["enum"])

    def test_every_key_is_in_the_schema_and_the_manual(self):
        tables = "".join(path.read_text("utf-8") for path in cli.SOURCE.glob("src/scene/**/*.[ch]"))
        manual = (cli.SOURCE / "docs/file-format.md").read_text("utf-8")
        keys = set(re.findall(r'(?:KEY|KEY_APART|KEY_GROUP|SHOW)\("(\w+)"', tables))
        self.assertEqual(keys, keys_of(SCHEMA) - {"default", "en", "zh_CN", "zh_TW"})
        self.assertEqual({key for key in keys if not re.search(rf"[`.]{key}[`.]", manual)}, set())
