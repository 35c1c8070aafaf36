#include <hwy/targets.h>

#include "town.hpp"

namespace tw::test {
namespace {

std::string hash_after_life(const Projection& projection, std::uint32_t seed) {
    World world = town(projection);
    Meddler meddler(seed);
    live(world, meddler, 900);
    return std::format("{:016x}", state_hash(world));
}

}  // namespace

// These change whenever the simulation does. Replays that people have recorded then diverge, so it is never by
// accident.
TEST_CASE("scenes end in the same state under every compiler, optimisation and vector width") {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        INFO(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        hwy::GetChosenTarget().DeInit();
        CHECK(hash_after_life({}, 1) == "18fb0c05ca35a381");
        CHECK(hash_after_life(hexagons, 2) == "859d26323b9eb888");
        CHECK(hash_after_life(diamonds, 3) == "6e03a78d1116d85f");
    }
    hwy::SetSupportedTargetsForTest(0);
    hwy::GetChosenTarget().DeInit();
}

}  // namespace tw::test
