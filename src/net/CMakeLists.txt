# The private headers, for the tests, the fuzzer and the benchmark, which speak the protocol themselves.
add_library(tilewalk_protocol INTERFACE)
target_include_directories(tilewalk_protocol INTERFACE .)
target_link_libraries(tilewalk_protocol INTERFACE tilewalk_wire tilewalk::lib::enet tilewalk::lib::sodium)

tilewalk_part(net
    SOURCES
        address.cpp
        client.cpp
        facts.cpp
        hall.cpp
        heroes.cpp
        host.cpp
        identity.cpp
        interest.cpp
        intentions.cpp
        messages.cpp
        puppets.cpp
        reconciler.cpp
        reins.cpp
        replica.cpp
        scenery.cpp
        server.cpp
        session.cpp
        tracks.cpp
        zones.cpp
    PUBLIC tilewalk::save
    PRIVATE tilewalk::lib::enet tilewalk::lib::sodium tilewalk::lib::highway
    HEADERS tilewalk_protocol)
