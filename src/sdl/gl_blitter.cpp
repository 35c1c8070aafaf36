#include "gl_blitter.hpp"

#ifdef TILEWALK_SDL3
#include <SDL3/SDL_opengl.h>
#else
#include <SDL_opengl.h>
#endif

#include "device.hpp"

namespace tw {
namespace {

/// Converts to a pointer to the function of that name, so that nothing need link OpenGL.
struct GlFunction {
    const char* name;

    template <class Function>
    operator Function*() const {
        return reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
    }
};

PixelRect as_pixels(SDL_Rect area) { return {area.x, area.y, area.w, area.h}; }

}  // namespace

bool is_llvmpipe(SDL_Renderer* renderer) {
    if (sdl::name_of(renderer) != "opengl") return false;
    // Making a texture makes the renderer's context the current one.
    const OwnedTexture texture(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 1, 1));
    const decltype(&glGetString) get_string = GlFunction{"glGetString"};
    const auto* driver = texture ? reinterpret_cast<const char*>(get_string(GL_RENDERER)) : nullptr;
    return driver != nullptr && std::string_view(driver).starts_with("llvmpipe");
}

struct GlBlitter::Functions {
    decltype(&glGetIntegerv) get_integers = GlFunction{"glGetIntegerv"};
    decltype(&glBindTexture) bind_texture = GlFunction{"glBindTexture"};
    decltype(&glTexImage2D) define_texture = GlFunction{"glTexImage2D"};
    decltype(&glEnable) enable = GlFunction{"glEnable"};
    decltype(&glDisable) disable = GlFunction{"glDisable"};
    PFNGLGENFRAMEBUFFERSPROC make_framebuffers = GlFunction{"glGenFramebuffers"};
    PFNGLDELETEFRAMEBUFFERSPROC delete_framebuffers = GlFunction{"glDeleteFramebuffers"};
    PFNGLBINDFRAMEBUFFERPROC bind_framebuffer = GlFunction{"glBindFramebuffer"};
    PFNGLFRAMEBUFFERTEXTURE2DPROC attach_texture = GlFunction{"glFramebufferTexture2D"};
    PFNGLBLITFRAMEBUFFERPROC blit = GlFunction{"glBlitFramebuffer"};

    [[nodiscard]] GLuint state(GLenum which) const {
        GLint value = 0;
        get_integers(which, &value);
        return static_cast<GLuint>(value);
    }

    template <class Work>
    void reading_from(GLuint framebuffer, Work work) const {
        const GLuint before = state(GL_READ_FRAMEBUFFER_BINDING);
        bind_framebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        work();
        bind_framebuffer(GL_READ_FRAMEBUFFER, before);
    }

    /// Calls `work(name)` with OpenGL's texture bound, if it is an ordinary two-dimensional one.
    template <class Work>
    void with_texture(SDL_Texture* texture, Work work) const {
#ifdef TILEWALK_SDL3
        const auto property = [&](const char* name) {
            return static_cast<GLuint>(SDL_GetNumberProperty(SDL_GetTextureProperties(texture), name, 0));
        };
        if (property(SDL_PROP_TEXTURE_OPENGL_TEXTURE_TARGET_NUMBER) != GL_TEXTURE_2D) return;
        const GLuint before = state(GL_TEXTURE_BINDING_2D);
        bind_texture(GL_TEXTURE_2D, property(SDL_PROP_TEXTURE_OPENGL_TEXTURE_NUMBER));
        work(state(GL_TEXTURE_BINDING_2D));
        bind_texture(GL_TEXTURE_2D, before);
#else
        if (SDL_GL_BindTexture(texture, nullptr, nullptr) != 0) return;
        if (const GLuint name = state(GL_TEXTURE_BINDING_2D); name != 0) work(name);
        SDL_GL_UnbindTexture(texture);
#endif
    }
};

// Making the texture has made the renderer's context the current one.
GlBlitter::GlBlitter(SDL_Renderer* renderer)
    : renderer_(renderer), context_(SDL_GL_GetCurrentContext()), gl_(std::make_unique<Functions>()) {}

GlBlitter::~GlBlitter() {
    if (framebuffer_ != 0 && SDL_GL_GetCurrentContext() == context_) gl_->delete_framebuffers(1, &framebuffer_);
}

std::unique_ptr<GlBlitter> GlBlitter::create(SDL_Renderer* renderer, SDL_Texture* texture, Size size) {
    auto blitter = std::make_unique<GlBlitter>(renderer);
    const Functions& gl = *blitter->gl_;
    gl.with_texture(texture, [&](GLuint name) {
        // SDL asks for GL_RGBA8. Left to choose, Mesa keeps the bytes in the order given, which is the window's.
        gl.define_texture(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
        gl.make_framebuffers(1, &blitter->framebuffer_);
        gl.reading_from(blitter->framebuffer_,
                        [&] { gl.attach_texture(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0); });
    });
    return blitter->framebuffer_ != 0 ? std::move(blitter) : nullptr;
}

bool GlBlitter::copy(PixelRect source, Pixel corner) const {
    if (SDL_GetRenderTarget(renderer_) != nullptr || sdl::is_scaled(renderer_)) return false;
    SDL_RenderFlush(renderer_);
    if (SDL_GL_GetCurrentContext() != context_ || gl_->state(GL_SAMPLE_BUFFERS) != 0) return false;

    SDL_Rect viewport;
    SDL_Rect clip;
    Size window;
    SDL_RenderGetViewport(renderer_, &viewport);
    SDL_RenderGetClipRect(renderer_, &clip);
    SDL_GetRendererOutputSize(renderer_, &window.width, &window.height);
    const PixelRect shown = PixelRect{corner.x, corner.y, source.width, source.height}
                                .intersection(as_pixels(clip))
                                .intersection({0, 0, viewport.w, viewport.h});
    if (shown.empty()) return true;
    const PixelRect from = shown.moved(source.corner() - corner);
    const PixelRect to = shown.moved({viewport.x, viewport.y});

    // SDL sets the scissor only when it draws, so it may be that of another view.
    const bool scissored = gl_->state(GL_SCISSOR_TEST) != 0;
    gl_->disable(GL_SCISSOR_TEST);
    gl_->reading_from(framebuffer_, [&] {
        gl_->blit(from.x, from.y, from.right(), from.bottom(), to.x, window.height - to.y, to.right(),
                  window.height - to.bottom(), GL_COLOR_BUFFER_BIT, GL_NEAREST);
    });
    if (scissored) gl_->enable(GL_SCISSOR_TEST);
    return true;
}

}  // namespace tw
