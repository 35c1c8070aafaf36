"""Outside projects use Tilewalk in each way that docs/install.md shows, with the page's own CMake code."""

import json
import os
import re
import shlex
import shutil

from harness import HERE, PARTS, ROOT, FolderTest, attempt, cached, installed, run

PROJECT, SUBDIRECTORY, FETCH = re.findall(r"```cmake\n(.*?)```", (ROOT / "docs/install.md").read_text(), re.S)
FIND = re.search(r"find_package.*\n", PROJECT)[0]


class OutsideProject(FolderTest):
    def setUp(self):
        super().setUp()
        self.build = self.folder / "build"
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("GIT_", "PKG_CONFIG_")) and name not in ("CXX", "CXXFLAGS", "LDFLAGS")}
        self.settings = [f"-DCMAKE_PREFIX_PATH={installed()}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                         "-DCMAKE_CXX_SCAN_FOR_MODULES=OFF"]

    def write_project(self, lines):
        """The page's project, with other lines in place of its find_package."""
        (self.folder / "CMakeLists.txt").write_text(PROJECT.replace(FIND, lines + "\n"))
        shutil.copy(HERE / "route.cpp", self.folder / "main.cpp")

    def hide_all_but_highway(self):
        """CMake and pkg-config search nowhere but in the installation, and are told where Highway is."""
        self.env["PKG_CONFIG_LIBDIR"] = str(self.folder / "nothing")
        self.settings += [f"-DCMAKE_FIND_ROOT_PATH={installed()}", f"-Dhwy_DIR={cached('hwy_DIR')}",
                          *(f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in ("PACKAGE", "LIBRARY", "INCLUDE"))]

    def configure(self, source=None):
        return attempt("cmake", "--fresh", "-G", "Ninja", "-Werror=author", "-S", source or self.folder,
                       "-B", self.build, *self.settings, env=self.env)

    def assert_configures(self, source=None):
        done = self.configure(source)
        self.assertEqual(done.returncode, 0, done.stdout)

    def assert_refused(self, lines, message):
        self.write_project(lines)
        done = self.configure()
        self.assertNotEqual(done.returncode, 0, done.stdout)
        self.assertRegex(" ".join(done.stdout.split()), message)

    def compile(self):
        run("cmake", "--build", self.build, "--parallel", os.cpu_count())

    def assert_gets_no_flags(self, source):
        units = json.loads((self.build / "compile_commands.json").read_text())
        [command] = [unit["command"] for unit in units if unit["file"] == str(source)]
        ours = [word for word in shlex.split(command) if re.match("-[WfOm]", word) and word != "-fPIC"]
        self.assertEqual(ours, [])
        self.assertRegex(command, r"-std=\w+\+\+23")

    def assert_pathfinder_stands_alone(self, lines):
        self.hide_all_but_highway()
        self.write_project(lines)
        self.assert_configures()
        self.compile()
        self.assertEqual(run(self.build / "my_game"), "7 cells\n")
        link_line = run("ninja", "-C", self.build, "-t", "commands", "-s", "my_game")
        libraries = {"".join(found) for found in re.findall(r"/lib(\w+)\.(?:a|so)\b| -l(\S+)", link_line)}
        self.assertEqual(libraries, {"tilewalk_path", "tilewalk_base", "hwy"})
        self.assert_gets_no_flags(self.folder / "main.cpp")


class Installed(OutsideProject):
    def test_the_pathfinder_alone(self):
        self.assert_pathfinder_stands_alone(FIND)

    def test_a_whole_game_in_a_shared_library(self):
        source = shutil.copytree(HERE / "game", self.folder / "game")
        self.assert_configures(source)
        self.compile()
        self.assert_gets_no_flags(source / "rules.cpp")
        lines = run(self.build / "my_game", installed() / "share/tilewalk/demo/island.tmx", cwd=self.folder).split()
        self.assertIn("arrived", lines)
        self.assertEqual(lines[-1], "160x90")

    def test_the_tutorials_project(self):
        self.assert_configures(installed() / "share/doc/tilewalk/examples/two_rooms")
        self.compile()
        self.assertIn("hall.tmx: no such file", attempt(self.build / "two_rooms", cwd=self.folder).stdout)

    def test_each_part_is_a_component_in_a_folder_of_its_own(self):
        for part in PARTS:
            (self.folder / part).mkdir()
            (self.folder / part / "CMakeLists.txt").write_text(f"""
                find_package(tilewalk REQUIRED COMPONENTS {part})
                add_executable({part}_user ../main.cpp)
                target_link_libraries({part}_user PRIVATE tilewalk::{part})""")
        folders = "".join(f"add_subdirectory({part})\n" for part in sorted(PARTS))
        self.write_project("set(CMAKE_FIND_REQUIRED ON)\n" + folders + FIND)
        self.assert_configures()

    def test_a_mistyped_component(self):
        self.assert_refused("find_package(tilewalk REQUIRED COMPONENTS paths)",
                            'has no part "paths". Its parts are base, path, ')

    def test_a_component_whose_library_is_missing(self):
        self.hide_all_but_highway()
        self.assert_refused("find_package(tilewalk REQUIRED COMPONENTS path tiled)",
                            r"tilewalk::tiled needs \S+, which was not found.* Debian has it in lib\S+-dev")

    def test_an_optional_component_may_be_missing(self):
        self.hide_all_but_highway()
        self.write_project("""
            find_package(tilewalk REQUIRED COMPONENTS path OPTIONAL_COMPONENTS tiled)
            if(tilewalk_tiled_FOUND OR TARGET tilewalk::tiled OR NOT tilewalk_path_FOUND)
                message(FATAL_ERROR "Only the pathfinder should be found.")
            endif()""")
        self.assert_configures()

    def test_an_old_compiler(self):
        self.env["CXX"] = "g++-12"
        self.assert_refused(FIND, r"needs GCC 16 .* is GCC 12\.")


class Subproject(OutsideProject):
    def setUp(self):
        super().setUp()
        (self.folder / "tilewalk").symlink_to(ROOT)

    def repository(self):
        """A repository of the checkout's files as they are now, whoever owns it and whatever is committed there."""
        folder = self.folder / "tilewalk.git"
        self.env.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
        run("git", "init", "--bare", "--initial-branch=main", folder, env=self.env)
        git = ["git", f"--git-dir={folder}", f"--work-tree={ROOT}", "-c", "user.name=Test", "-c", "user.email=test"]
        run(*git, "add", "--all", cwd=ROOT, env=self.env)
        run(*git, "commit", "--message=Copy", cwd=ROOT, env=self.env)
        return folder

    def test_add_subdirectory(self):
        self.assert_pathfinder_stands_alone(SUBDIRECTORY)
        run("cmake", "--install", self.build, "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def test_fetch_content(self):
        self.assert_pathfinder_stands_alone(re.sub(r"file://\S+", self.repository().as_uri(), FETCH))

    def test_with_every_part_only_what_is_linked_is_built(self):
        self.write_project("add_subdirectory(tilewalk)")
        self.assert_configures()
        built = re.findall(r"CMakeFiles/(\w+)\.dir", run("ninja", "-C", self.build, "-t", "commands", "all"))
        self.assertEqual(set(built), {"my_game", "tilewalk_path", "tilewalk_base"})

    def test_a_mistyped_part(self):
        self.assert_refused(SUBDIRECTORY.replace("path", "paths"), 'names "paths", which is no part of Tilewalk')

    def test_a_part_whose_library_is_missing(self):
        self.hide_all_but_highway()
        self.assert_refused(SUBDIRECTORY.replace("path", "tiled"), r"tilewalk::tiled needs \S+, which was not found")

    def test_an_old_compiler(self):
        self.env["CXX"] = "g++-12"
        self.assert_refused(SUBDIRECTORY, r"needs GCC 16 .* is GCC 12\.")

    def test_clang_on_an_old_library(self):
        old_gcc = os.path.dirname(run("g++-12", "-print-libgcc-file-name"))
        self.env.update(CXX="clang++-22", CXXFLAGS=f"--gcc-install-dir={old_gcc}")
        self.assert_refused(SUBDIRECTORY, "needs GCC 16 .* uses an older library")
