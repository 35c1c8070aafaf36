"""The two Debian packages hold the installation, and depend on all that it needs."""

import re
import unittest
from pathlib import Path

from harness import BUILD, PARTS, ROOT, files_under, installed, lasting_folder, run


class Package:
    def __init__(self, folder, name):
        [self.file] = folder.glob(f"{name}_*.deb")
        run("dpkg-deb", "--extract", self.file, folder / name)
        self.usr = folder / name / "usr"
        self.files = files_under(self.usr)
        self.depends = {item.split()[0] for item in run("dpkg-deb", "--field", self.file, "Depends").split(",")}


class Packages(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        folder = lasting_folder()
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder, "-D", "CPACK_DEBIAN_COMPRESSION_LEVEL=1")
        cls.command, cls.development = Package(folder, "tilewalk"), Package(folder, "libtilewalk-dev")
        cls.program = cls.command.usr / "bin/tilewalk"

    def test_between_them_they_hold_the_installation(self):
        both = self.command.files | self.development.files
        self.assertEqual(self.command.files & self.development.files, set())
        self.assertEqual(files_under(installed()) - both,
                         {"share/man/man1/tilewalk.1", "share/zsh/site-functions/_tilewalk"})
        self.assertEqual(both - files_under(installed()),
                         {"share/man/man1/tilewalk.1.gz", "share/zsh/vendor-completions/_tilewalk",
                          *(f"share/doc/{package}/{file}" for package in ("tilewalk", "libtilewalk-dev")
                            for file in ("copyright", "changelog.gz"))})

    def test_the_development_files(self):
        headers = {f"include/{name}" for name in files_under(ROOT / "include")}
        self.assertEqual({name for name in self.development.files if name.startswith("include/")}, headers)
        self.assertEqual({Path(name).name for name in self.development.files if name.endswith(".a")},
                         {f"libtilewalk_{part}.a" for part in PARTS})

    def test_root_owns_every_file_and_anyone_may_read_it(self):
        for package in (self.command, self.development):
            listing = run("dpkg-deb", "--contents", package.file).splitlines()
            self.assertLessEqual({" ".join(line.split()[:2]) for line in listing},
                                 {f"{mode} root/root" for mode in ("drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--")})

    def test_the_command_depends_on_each_library_that_it_loads(self):
        needed = re.findall(r"NEEDED +(\S+)", run("objdump", "--private-headers", self.program))
        self.assertIn("libc.so.6", needed)
        when_needed = {name.decode() for name in re.findall(rb"libSDL[\w.-]+", self.program.read_bytes())}
        self.assertTrue(when_needed)
        for library in {*needed, *when_needed}:
            owners = set(re.findall(r"^([^:\s]+)", run("dpkg-query", "--search", f"*/{library}"), re.M))
            self.assertTrue(owners & self.command.depends, library)

    def test_the_command_needs_no_runtime_of_gcc_16(self):
        self.assertNotRegex(run("objdump", "--dynamic-syms", self.program), r"GLIBCXX_|CXXABI_|GCC_\d")
        self.assertIn("arrived at", run(self.program, "play", "--headless", "--walk-to", "exit", cwd=self.command.usr))

    def test_the_libraries_depend_on_what_a_program_must_link(self):
        to_build = set(re.findall(r"^run (\S+)$", (ROOT / "scripts/packages.txt").read_text(), re.M))
        only_to_build = {"ninja-build", "libcli11-dev", "libprotozero-dev", "nlohmann-json3-dev"}
        self.assertEqual(self.development.depends, to_build - only_to_build)

    def test_apt_can_install_them(self):
        run("apt-get", "install", "--simulate", "--no-install-recommends", self.command.file, self.development.file)
