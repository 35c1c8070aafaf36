#include <memory>
#include <span>
#include <vector>

#include <gif_lib.h>

#include "codecs.hpp"

namespace tw::codecs {
namespace {

/// Rows that are stored one after the other.
struct GifPass {
    int first_row;
    int row_step;
};

int read_gif_bytes(GifFileType* gif, GifByteType* into, int wanted) {
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t count = rest.copy(reinterpret_cast<char*>(into), static_cast<std::size_t>(wanted));
    rest.remove_prefix(count);
    return static_cast<int>(count);
}

/// Reads up to the first frame's pixels, noting its transparent colour.
bool find_gif_frame(GifFileType& gif, GraphicsControlBlock& control) {
    GifRecordType record{};
    while (DGifGetRecordType(&gif, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
        int code = 0;
        GifByteType* block = nullptr;
        if (DGifGetExtension(&gif, &code, &block) != GIF_OK) return false;
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control);
        while (block != nullptr) {
            if (DGifGetExtensionNext(&gif, &block) != GIF_OK) return false;
        }
    }
    return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(&gif) == GIF_OK;
}

bool read_gif_frame(GifFileType& gif, int transparent_index, Image& image) {
    const GifImageDesc& frame = gif.Image;
    const ColorMapObject* palette = frame.ColorMap != nullptr ? frame.ColorMap : gif.SColorMap;
    if (palette == nullptr || frame.Width <= 0) return false;

    std::vector<GifPixelType> row(static_cast<std::size_t>(frame.Width));
    using Passes = std::vector<GifPass>;
    for (const GifPass pass : frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = pass.first_row; y < frame.Height; y += pass.row_step) {
            if (DGifGetLine(&gif, row.data(), frame.Width) != GIF_OK) return false;
            for (int x = 0; x < frame.Width; ++x) {
                if (row[x] == transparent_index || row[x] >= palette->ColorCount) continue;
                const GifColorType color = palette->Colors[row[x]];
                image.at({frame.Left + x, frame.Top + y}) = {color.Red, color.Green, color.Blue};
            }
        }
    }
    return true;
}

}  // namespace

Result<Image> decode_gif(std::string_view bytes) {
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&bytes, read_gif_bytes, nullptr), close);
    GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
    if (!gif || !find_gif_frame(*gif, control)) return damaged("GIF", "its header is damaged");

    const GifImageDesc& frame = gif->Image;
    Result<Image> image =
        allocate(std::max(gif->SWidth, frame.Left + frame.Width), std::max(gif->SHeight, frame.Top + frame.Height));
    if (image && !read_gif_frame(*gif, control.TransparentColor, *image)) {
        return damaged("GIF", "it is damaged or cut short");
    }
    return image;
}

}  // namespace tw::codecs
