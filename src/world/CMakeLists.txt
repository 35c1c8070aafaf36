tilewalk_part(world
    SOURCES
        actor_tick.cpp
        actors.cpp
        avoidance.cpp
        commands.cpp
        crowd.cpp
        given_route.cpp
        maps.cpp
        motion.cpp
        movement.cpp
        orders.cpp
        placeables.cpp
        planning.cpp
        queries.cpp
        shared_goal.cpp
        stage.cpp
        strides.cpp
        triggers.cpp
        walking.cpp
        warping.cpp
        world.cpp
    PUBLIC tilewalk::nav
    PRIVATE tilewalk::lib::highway)
