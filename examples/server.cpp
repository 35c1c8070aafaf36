#include <cstdio>

#include <tilewalk/net/server.hpp>

// A server with one rule of its own: what a player says, those nearby hear. Try it with `tilewalk join :7373`.
int main(int argc, char** argv) {
    auto world = tw::World::load(argc > 1 ? argv[1] : "demo/island.tmx");
    if (!world) return std::puts(world.error().message().c_str()), 1;
    auto server = tw::net::Server::open(*world, {.address = argc > 2 ? argv[2] : "127.0.0.1"});
    if (!server) return std::puts(server.error().message().c_str()), 1;
    std::fprintf(stderr, "listening on %s\n", server->address().c_str());

    const auto say_nearby = [&](const tw::Actor& speaker, const std::string& words) {
        for (const tw::ActorId id : server->heroes()) {
            const tw::Location at = world->actor(id)->at;
            if (at.map == speaker.at.map && tw::length(at.position - speaker.at.position) < 200 * tw::subpixels)
                server->send(id, speaker.name + ": " + words);
        }
    };
    while (true) {
        server->wait_and_advance();
        for (const tw::net::Notice& notice : server->notices()) {
            const tw::Actor* hero = world->actor(notice.hero);
            if (hero == nullptr) continue;
            if (notice.type == tw::net::NoticeType::joined) say_nearby(*hero, "Hello!");
            if (notice.type == tw::net::NoticeType::message) say_nearby(*hero, notice.text);
        }
    }
}
