#include <box2d/box2d.h>

#include "report.hpp"
#include "scene.hpp"

namespace tw::bench {
namespace {

// One cell is one metre, which is the scale that Box2D is tuned for.
b2Vec2 centre_of(Cell cell) { return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F}; }

b2Body* add_box(b2World& world, b2BodyType type, b2Vec2 centre, b2Vec2 size) {
    b2BodyDef body;
    body.type = type;
    body.position = centre;
    body.fixedRotation = true;
    b2PolygonShape shape;
    shape.SetAsBox(size.x / 2, size.y / 2);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    b2Body* made = world.CreateBody(&body);
    made->CreateFixture(&fixture);
    return made;
}

struct Follower {
    b2Body* body;
    const std::vector<Cell>* route;
    std::size_t next = 1;

    void steer() {
        b2Vec2 way{0, 0};
        for (; next < route->size(); ++next) {
            way = centre_of((*route)[next]) - body->GetPosition();
            if (way.Normalize() > 0.3F) break;
        }
        body->SetLinearVelocity(static_cast<float>(next < route->size() ? CrowdScene::speed / CrowdScene::tile : 0) *
                                way);
    }
};

}  // namespace

double box2d_step_ms(const CrowdScene& scene, const std::vector<std::vector<Cell>>& routes, int ticks) {
    b2World world({0, 0});
    for (const CellRect& block : scene.blocks) {
        const b2Vec2 size(static_cast<float>(block.width), static_cast<float>(block.height));
        add_box(world, b2_staticBody, b2Vec2(static_cast<float>(block.x), static_cast<float>(block.y)) + 0.5F * size,
                size);
    }
    const b2Vec2 body(CrowdScene::body.x / CrowdScene::tile, CrowdScene::body.y / CrowdScene::tile);
    std::vector<Follower> followers;
    followers.reserve(routes.size());
    for (const std::vector<Cell>& route : routes)
        followers.push_back({add_box(world, b2_dynamicBody, centre_of(route.front()), body), &route});

    constexpr int settling_ticks = 30;
    double total = 0;
    for (int tick = -settling_ticks; tick < ticks; ++tick) {
        for (Follower& follower : followers) follower.steer();
        const double spent = time_ms([&] { world.Step(1.0F / 60, 6, 2); });
        if (tick >= 0) total += spent;
    }
    return total / ticks;
}

}  // namespace tw::bench
