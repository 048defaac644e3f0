"""What the zip holds, and installing, upgrading and removing."""
import contextlib
import re
import shutil
import subprocess
import tarfile

import wine

INSTALLED = wine.USER / "AppData/Local/Programs/Carom"
SHORTCUT = wine.USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Carom.lnk"
DRAFT = wine.USER / "AppData/Local/carom/drafts/kept/scene.carom"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Carom"
CLASSES = r"HKCU\Software\Classes"
# Those that every Windows 10 has.
SYSTEM_DLLS = set("""advapi32 comctl32 comdlg32 crypt32 dnsapi dwmapi dwrite gdi32 hid imm32
    iphlpapi kernel32 msimg32 msvcrt ole32 opengl32 setupapi shell32 shlwapi user32 usp10 winmm
    winspool ws2_32""".split())


def list_files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def read_headers(path):
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", path], text=True)


class Packages(wine.WineTest):
    def setUp(self):
        self.version = self.wine.run(wine.STICK / "bin/carom-cli.exe",
                                     "--version").stdout.split()[-1].decode()

    def test_the_top_of_the_zip_has_one_program(self):
        self.assertEqual({path.name for path in wine.STICK.iterdir()},
                         {"Carom.exe", "README.txt", "bin", "share", "licences"})

    def test_programs_have_an_icon_a_version_and_a_console_only_if_they_need_one(self):
        for name, kind in (("Carom.exe", "GUI"), ("bin/carom.exe", "GUI"),
                           ("bin/carom-cli.exe", "CUI")):
            path = wine.STICK / name
            self.assertIn(f"(Windows {kind})", read_headers(path))
            resources = subprocess.check_output(["wrestool", "-l", path], text=True)
            self.assertIn("type=group_icon", resources)
            self.assertRegex(path.read_bytes(), re.escape("ProductVersion".encode("utf-16-le"))
                             + b"\0+" + re.escape(self.version.encode("utf-16-le")))

    def test_it_holds_every_library_that_windows_lacks(self):
        paths = [*wine.STICK.rglob("*.exe"), *wine.STICK.rglob("*.dll")]
        for path in paths:
            beside = {other.stem.lower() for other in paths if other.parent == path.parent}
            needed = set(re.findall(r"dll name: (.+)\.\w+", read_headers(path).lower()))
            self.assertLessEqual(needed, SYSTEM_DLLS | beside, path.name)

    def test_each_library_has_its_licence_and_its_source(self):
        with tarfile.open(wine.find_package("-sources.tar")) as archive:
            names = [member.name.split("/") for member in archive if member.isfile()]
        self.assertIn(["build-libraries"], names)
        sources = {name[2]: name[1] for name in names if name[0] == "sources"}
        licences = wine.STICK / "licences"
        self.assertEqual(set((licences / "sources.txt").read_text().split()), set(sources))
        readme = (wine.STICK / "README.txt").read_text(encoding="utf-8-sig")
        for library in set(sources.values()) - {"gcc"}:
            self.assertRegex((licences / f"{library}.txt").read_text(errors="replace"),
                             "(?i)copyright")
            patched = any(re.match(re.escape(library) + r"_.*\.(debian\.tar|diff)\.", name)
                          for name in sources)
            self.assertNotEqual(f"\n{library} was built without Debian's" in readme, patched)
        self.assertRegex(readme, "(?s)FreeType Project.*Independent JPEG Group")

    def install(self, status=0):
        self.wine.run(wine.find_package("-setup.exe"), "/S", status=status)

    def uninstall(self):
        """It would start a copy of itself, and return at once."""
        copy = shutil.copy(INSTALLED / "uninstall.exe", wine.DRIVE)
        script = wine.DRIVE / "remove.bat"  # since the folder's name must have no quotes
        script.write_text(f"{wine.name_of(wine.DRIVE / copy)} /S _?={wine.name_of(INSTALLED)}\n")
        self.wine.run("cmd", "/c", wine.name_of(script))

    @contextlib.contextmanager
    def running(self):
        """carom-cli waits for its input."""
        with subprocess.Popen([wine.WINE, INSTALLED / "bin/carom-cli.exe", "solve", "-"],
                              env=self.wine.env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as process:
            process.stdin.write(b"\n" * 1_000_000)  # more than a pipe holds, so it has started
            yield

    def test_install_upgrade_and_uninstall(self):
        shutil.rmtree(INSTALLED, ignore_errors=True)
        self.addCleanup(shutil.rmtree, DRAFT.parent, ignore_errors=True)
        whole = list_files(wine.STICK) | {"uninstall.exe"}
        program = wine.name_of(INSTALLED / "bin/carom.exe")
        self.install()
        self.assertEqual(list_files(INSTALLED), whole)
        self.assertIn(program.encode(), SHORTCUT.read_bytes())
        self.assertEqual(self.wine.read_registry(ENTRY, "DisplayVersion"), self.version)
        kind = self.wine.read_registry(rf"{CLASSES}\.carom")
        self.assertEqual(self.wine.read_registry(rf"{CLASSES}\{kind}\shell\open\command"),
                         f'"{program}" "%1"')

        scenes = {"第一课.carom", "bin/mine.carom"}
        DRAFT.parent.mkdir(parents=True, exist_ok=True)
        for path in (DRAFT, *(INSTALLED / name for name in scenes)):
            path.write_text("mine")
        (INSTALLED / "README.txt").write_text("older")
        with self.running():
            self.install(status=2)
        self.assertEqual(list_files(INSTALLED), whole | scenes)
        self.assertEqual((INSTALLED / "README.txt").read_text(), "older")

        self.install_older_version("bin/older.dll")
        self.install()
        self.assertEqual(list_files(INSTALLED), whole | scenes)
        self.assertIn(self.version, (INSTALLED / "README.txt").read_text(encoding="utf-8"))
        self.wine.run(INSTALLED / "bin/carom-cli.exe", "run", "moving-target")

        self.uninstall()
        self.assertEqual(list_files(INSTALLED), scenes)
        self.assertEqual(DRAFT.read_text(), "mine")
        self.assertFalse(SHORTCUT.exists())
        self.assertIsNone(self.wine.read_registry(ENTRY, "DisplayVersion"))
        self.assertIsNone(self.wine.read_registry(rf"{CLASSES}\.carom"))

    def install_older_version(self, name):
        """By a real installer, of a version 0.1.0 that has this one file."""
        tree = wine.PREFIX / "older"
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_text("older")
        removal = wine.PREFIX / "older.nsh"
        removal.write_text('Delete "$INSTDIR\\%s"\n' % name.replace("/", "\\"))
        subprocess.run(["makensis", "-V1", "-INPUTCHARSET", "UTF8", f"-DTREE={tree}",
                        f"-DREMOVAL={removal}", "-DVERSION=0.1.0", f"-DOUTPUT={tree}.exe",
                        f"-DICON={wine.BUILD}/data/windows/carom.ico",
                        wine.SOURCE / "data/windows/installer.nsi"], check=True)
        self.wine.run(f"{tree}.exe", "/S")
        self.assertEqual(self.wine.read_registry(ENTRY, "DisplayVersion"), "0.1.0")
        self.assertTrue((INSTALLED / name).exists())
