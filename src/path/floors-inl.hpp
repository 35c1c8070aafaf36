// Included once for each vector target.
#if defined(TILEWALK_FLOORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILEWALK_FLOORS_INL
#undef TILEWALK_FLOORS_INL
#else
#define TILEWALK_FLOORS_INL
#endif

#include "estimator-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tw::routing::HWY_NAMESPACE {

/// Lower bounds on the spans of the gates that a search has yet to reach, if they lie on a route of span `key`.
///
/// Such a route leaves through a fresh gate with that key, which must be the least. From there on its span rises at
/// least as fast as any potential does.
class Floors {
public:
    Floors(const Overlay& overlay, const Quest& quest, const Estimator& estimator)
        : overlay_(overlay), estimator_(estimator), start_(overlay.board.site(quest.starts[0].spot)) {}

    /// Returns whether any fresh gate has that key.
    bool rest_on(const Frontier& frontier, const Pages<GatePage>& pages, Span key) {
        const std::span<const Beacon> beacons = estimator_.beacons();
        std::array<Spans, landmark_count> leads;
        std::fill_n(leads.begin(), beacons.size(), splat(no_key));
        Spans least = splat(no_way);
        for (int position = 0; position < frontier.size(); ++position) {
            if (frontier.keys()[position] != key) continue;
            const BlockId block = frontier.block(position);
            for_each_side(frontier.fresh(block), [&](int corner, GateSet fresh) HWY_ATTR {
                const SideSpans estimates = estimator_.estimate(block, corner);
                for (std::size_t at = 0; at < estimates.size(); ++at) {
                    const int gate = corner + static_cast<int>(at) * span_lanes;
                    const Spans span = load_spans(&pages.find(block)->spans[gate]);
                    const auto due = hn::And(lanes_of(fresh, at), hn::Eq(hn::Add(span, estimates[at]), splat(key)));
                    least = hn::Min(least, hn::IfThenElse(due, span, least));
                    for (std::size_t one = 0; one < beacons.size(); ++one) {
                        const Spans lead = hn::Sub(span, beacons[one].potentials(overlay_, block, gate));
                        leads[one] = hn::Min(leads[one], hn::IfThenElse(due, lead, leads[one]));
                    }
                }
            });
        }
        least_ = least_of(least);
        if (least_ == no_way) return false;
        keep_tightest(beacons, leads);
        return true;
    }

    HWY_INLINE void measure(BlockId block, GateSpans& floors) const {
        const Site offset = overlay_.board[block].origin - start_;
        std::array<Spans, gate_count / span_lanes> bounds;
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < bounds.size(); ++at)
            bounds[at] = hn::Max(splat(least_), estimator_.by_distance(offset, at * span_lanes));
        for (const auto& [beacon, lead] : std::span(slopes_).first(slope_count_)) {
            HWY_UNROLL(8)
            for (std::size_t at = 0; at < bounds.size(); ++at) {
                const Spans potentials = beacon.potentials(overlay_, block, at * span_lanes);
                bounds[at] = hn::Max(bounds[at], hn::Add(potentials, splat(lead)));
            }
        }
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < bounds.size(); ++at) hn::Store(bounds[at], span_tag, &floors[at * span_lanes]);
    }

    /// The gates of a block whose floors are below `span`.
    [[nodiscard]] GateSet below(BlockId block, Span span) const {
        GateSpans floors;
        measure(block, floors);
        return gates_where(floors, [span](Spans floor) HWY_ATTR { return hn::Lt(floor, splat(span)); });
    }

private:
    /// A span is at least the beacon's potential plus `lead`.
    struct Slope {
        Beacon beacon;
        Span lead;
    };

    /// More would rule out few more gates.
    static constexpr std::size_t most_slopes = 3;

    /// Keeps the beacons that give the highest floors at the goal.
    void keep_tightest(std::span<const Beacon> beacons, const std::array<Spans, landmark_count>& leads) {
        std::array<Span, landmark_count> lead;
        Ranking ranking;
        for (std::size_t one = 0; one < beacons.size(); ++one) {
            lead[one] = least_of(leads[one]);
            ranking.enter(one, std::min<std::int64_t>(std::int64_t{lead[one]} + beacons[one].at_goal, no_way));
        }
        slope_count_ = std::min(most_slopes, beacons.size());
        for (std::size_t one = 0; one < beacons.size(); ++one) {
            slopes_[ranking.place_of(one)] = {beacons[one], lead[one]};
        }
    }

    const Overlay overlay_;
    const Estimator& estimator_;
    Site start_;
    Span least_ = 0;
    std::array<Slope, landmark_count> slopes_;
    std::size_t slope_count_ = 0;
};

}  // namespace tw::routing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
