// A world in an SFML 2 window, with a minimap. Click to walk, and turn the wheel to zoom.
#include <cmath>
#include <iostream>
#include <map>
#include <vector>

#include <SFML/Graphics.hpp>

#include <tilewalk/view/view.hpp>

/// A whole back end, for the lists of one view. Of Tiled's blend modes it has normal and add.
class SfmlRenderer {
public:
    void draw(sf::RenderTarget& target, const tw::DrawList& list) {
        for (const tw::TextureId id : list.releases) textures_.erase(id);
        for (const tw::TextureUpload& upload : list.uploads) take(upload);

        const sf::Vector2f size(list.size.width, list.size.height);
        const sf::Vector2f whole(target.getSize());
        sf::View view(size / 2.F, size);
        view.setViewport({list.corner.x / whole.x, list.corner.y / whole.y, size.x / whole.x, size.y / whole.y});
        target.setView(view);
        sf::RectangleShape background(size);
        background.setFillColor(to_sfml(list.background));
        if (!list.covered) target.draw(background, sf::BlendNone);

        for (const tw::Batch& batch : list.batches) {
            vertices_.clear();
            for (const tw::Quad& quad : list.quads_of(batch)) add(quad);
            sf::Texture& texture = textures_[batch.texture];
            texture.setSmooth(batch.smooth);
            const sf::BlendMode blend = batch.blend == tw::Blend::add ? sf::BlendAdd : sf::BlendAlpha;
            target.draw(vertices_.data(), vertices_.size(), sf::Triangles, {blend, {}, &texture, nullptr});
        }
    }

private:
    static sf::Color to_sfml(tw::Color color) { return {color.r, color.g, color.b, color.a}; }

    void take(const tw::TextureUpload& upload) {
        const tw::Image& image = *upload.image;
        sf::Texture& texture = textures_[upload.texture];
        if (upload.changed.empty() && !texture.create(image.size().width, image.size().height)) return;
        const tw::PixelRect area = upload.changed.empty() ? image.bounds() : upload.changed;
        pixels_.clear();
        for (std::size_t y = area.y; y < static_cast<std::size_t>(area.bottom()); ++y) {
            const auto row = image.pixels().subspan(y * image.size().width + area.x, area.width);
            pixels_.insert(pixels_.end(), row.begin(), row.end());
        }
        texture.update(&pixels_.front().r, area.width, area.height, area.x, area.y);
    }

    void add(const tw::Quad& quad) {
        for (const auto& [x, y] : {tw::Pixel{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            const tw::ScreenPoint at = quad.corner + quad.across * x + quad.down * y;
            const sf::Vector2f texel(quad.source.x + x * quad.source.width, quad.source.y + y * quad.source.height);
            vertices_.emplace_back(sf::Vector2f(at.x, at.y), to_sfml(quad.tint), texel);
        }
    }

    std::map<tw::TextureId, sf::Texture> textures_;
    std::vector<sf::Vertex> vertices_;
    std::vector<tw::Color> pixels_;
};

int main() {
    auto world = tw::World::load("demo/island.tmx");
    if (!world) return std::cerr << world.error().message() << '\n', 1;
    const tw::ActorId hero = *world->spawn_hero();
    tw::View view({.size = {1280, 720}, .zoom = 3});
    view.camera().follow(hero, {.lag = 0.2, .look_ahead = 0.4});
    tw::View minimap({.size = {224, 160}, .corner = {1040, 16}});
    minimap.camera().zoom_to_fit();

    sf::RenderWindow window({1280, 720}, "My game", sf::Style::Close);
    window.setFramerateLimit(60);
    SfmlRenderer view_renderer;
    SfmlRenderer minimap_renderer;
    for (sf::Clock clock; window.isOpen(); window.display()) {
        view_renderer.draw(window, view.frame(*world));
        minimap_renderer.draw(window, minimap.frame(*world));
        for (sf::Event in{}; window.pollEvent(in);) {
            if (in.type == sf::Event::Closed) return 0;
            if (in.type == sf::Event::MouseWheelScrolled) {
                view.camera().set_zoom(view.camera().viewport().zoom * std::pow(1.25, in.mouseWheelScroll.delta));
            }
            if (in.type != sf::Event::MouseButtonReleased) continue;
            const tw::ScreenPoint pointer{1.0 * in.mouseButton.x, 1.0 * in.mouseButton.y};
            world->order(hero, (minimap.contains(pointer) ? minimap : view).pick_order(*world, hero, pointer));
        }
        for (const tw::Event& event : world->advance(clock.restart().asSeconds())) {
            if (event.actor == hero) std::cerr << tw::to_string(event.type) << '\n';
        }
    }
}
