#include <bit>
#include <random>

#include <tilewalk/image/image.hpp>
#include <tilewalk/image/png_writer.hpp>

#include "support/check.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {
namespace {

/// Noise, with runs and repeated rows for the compressor to find.
Image patchy_noise(Size size) {
    std::mt19937 random(static_cast<unsigned>(size.area()));
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        const auto kind = random() % 3;
        for (int x = 0; x < size.width; ++x) {
            Color& pixel = image.at({x, y}) = std::bit_cast<Color>(static_cast<std::uint32_t>(random()));
            if (kind == 1 && x % 9 > 0) pixel = image.at({x - 1, y});
            if (kind == 2 && y > 0) pixel = image.at({x, y - 1});
        }
    }
    return image;
}

TEST_CASE("a saved picture loads unchanged") {
    const ScratchFolder folder;
    for (const Size size : {Size{1, 1}, {3, 700}, {401, 333}, {40'000, 3}}) {
        const Image image = patchy_noise(size);
        must(save_png(image, folder.path() / "out.png"));
        CHECK(must(load_image(folder.path() / "out.png")) == image);
    }
}

TEST_CASE("rows may come in bands of any height") {
    const ScratchFolder folder;
    const Image image = patchy_noise({300, 210});
    PngWriter writer = must(PngWriter::create(folder.path() / "out.png", image.size()));
    for (std::size_t row = 0, rows = 0; row < 210; row += rows++) {
        must(writer.add_rows(image.pixels().subspan(row * 300, rows * 300)));
    }
    must(writer.finish());
    CHECK(must(load_image(folder.path() / "out.png")) == image);
}

TEST_CASE("an unfinished picture leaves the old file, and nothing else") {
    ScratchFolder folder;
    const auto file = folder.write("out.png", "old");
    {
        const Image row({4, 1});
        PngWriter writer = must(PngWriter::create(file, {4, 2}));
        must(writer.add_rows(row.pixels()));
        CHECK(mentions(refusal(writer.add_rows(row.pixels().first(3))), "not whole rows"));
        CHECK(mentions(refusal(writer.finish()), "lacks some of its rows"));
    }
    const Bytes kept = must(disk_files()->read(file));
    CHECK(kept.text() == "old");
    CHECK(disk_files()->list(folder.path()).size() == 1);
}

TEST_CASE("saving to a link replaces what it points to") {
    ScratchFolder folder;
    const auto target = folder.write("target.png", "old");
    std::filesystem::create_symlink(target, folder.path() / "link.png");
    must(save_png(Image({2, 2}, white), folder.path() / "link.png"));
    CHECK(std::filesystem::is_symlink(folder.path() / "link.png"));
    CHECK(must(load_image(target)) == Image({2, 2}, white));
}

TEST_CASE("a picture that cannot be written gives the cause") {
    const ScratchFolder folder;
    const Image image({2, 2});
    CHECK(mentions(refusal(save_png(image, folder.path())), "this is a folder"));
    CHECK(mentions(refusal(save_png(image, folder.path() / "absent/out.png")), "out.png: cannot write the file"));
    CHECK(mentions(refusal(save_png(Image(), folder.path() / "out.png")), "no pixels"));
}

}  // namespace
}  // namespace tw::test
