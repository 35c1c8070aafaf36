tilewalk_part(view
    SOURCES camera.cpp depth_order.cpp figures.cpp overlays.cpp picking.cpp view.cpp
    PUBLIC tilewalk::world tilewalk::draw)
tilewalk_embed(tilewalk_view FUNCTION hero_files FROM ${PROJECT_SOURCE_DIR}/demo FILES hero.png hero.tsx)
