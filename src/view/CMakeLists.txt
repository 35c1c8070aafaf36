tilewalk_part(view
    SOURCES
        baker.cpp
        camera.cpp
        camera_motion.cpp
        composer.cpp
        figures.cpp
        follower.cpp
        joined_maps.cpp
        overlays/frame_times.cpp
        overlays/ground.cpp
        overlays/marks.cpp
        overlays/overlays.cpp
        overlays/region_tint.cpp
        overlays/things.cpp
        own_layers.cpp
        patches.cpp
        picking.cpp
        pile.cpp
        rank.cpp
        scenery.cpp
        sightings.cpp
        still_layers.cpp
        still_picture.cpp
        view.cpp
    PUBLIC tilewalk::world tilewalk::draw
    PRIVATE tilewalk::raster)
tilewalk_embed(tilewalk_view FUNCTION hero_files FROM ${PROJECT_SOURCE_DIR}/demo FILES hero.png hero.tsx)
