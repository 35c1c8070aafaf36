#include <cstdlib>
#include <string>

#include <tilewalk/image/image.hpp>

#include "support/check.hpp"

namespace tw::test {
namespace {

/// Each sample is 16x20: red and green above row 8, and blue and transparent (or black) from there down.
struct Sample {
    const char* name;
    Color last_quarter;
    int tolerance = 0;
};

constexpr Sample samples[] = {
    {"rgba.png", transparent},      {"palette.png", transparent},    {"keyed.png", transparent},
    {"plain.gif", transparent},     {"interlaced.gif", transparent}, {"lossless.webp", transparent},
    {"animated.webp", transparent}, {"packed.tga", transparent},     {"rgb.bmp", black},
    {"palette.bmp", black},         {"rgb.jpg", black, 3},           {"progressive.jpg", black, 3},
    {"cmyk.jpg", black, 3},
};

std::string sample_bytes(const std::string& name) {
    const Bytes bytes = must(disk_files()->read(PICTURES_FOLDER "/" + name));
    return std::string(bytes.text());
}

int largest_error(const Image& image, Color last_quarter) {
    const Color quarters[] = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, last_quarter};
    int error = 0;
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            const Color a = image.at({x, y});
            const Color b = quarters[(x >= 8 ? 1 : 0) + (y >= 8 ? 2 : 0)];
            error =
                std::max({error, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
        }
    }
    return error;
}

TEST_CASE("every format decodes to the same picture") {
    for (const Sample& sample : samples) {
        INFO(std::string(sample.name));
        const Image image = must(decode_image(sample_bytes(sample.name)));
        CHECK(image.size() == Size{16, 20});
        CHECK(largest_error(image, sample.last_quarter) <= sample.tolerance);
    }
}

TEST_CASE("a file cut short is refused, unless all its pixels are there") {
    for (const Sample& sample : samples) {
        const std::string bytes = sample_bytes(sample.name);
        const Image whole = must(decode_image(bytes));
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            INFO(std::string(sample.name), " cut to ", length);
            const Result<Image> image = decode_image(bytes.substr(0, length));
            CHECK((!image || *image == whole));
        }
    }
}

TEST_CASE("a header that claims too many pixels is refused") {
    std::string gif = sample_bytes("plain.gif");
    gif.replace(6, 4, "\xFF\xFF\xFF\xFF");
    CHECK(mentions(refusal(decode_image(gif)), "65535x65535; the limit is"));

    std::string bmp = sample_bytes("rgb.bmp");
    bmp[19] = bmp[23] = '\x7F';
    CHECK(mentions(refusal(decode_image(bmp)), "the limit is"));
}

TEST_CASE("the format is told from the bytes, and errors name the file") {
    MemoryFiles files;
    files.add("misnamed.png", sample_bytes("rgb.jpg"));
    files.add("notes.png", "These are words, and not a picture.");
    CHECK(must(load_image("misnamed.png", files)).size() == Size{16, 20});
    CHECK(mentions(refusal(load_image("notes.png", files)), "notes.png: not a PNG"));
    CHECK(mentions(refusal(load_image("absent.png", files)), "absent.png: no such file"));
}

}  // namespace
}  // namespace tw::test
