tilewalk_part(save SOURCES state_hash.cpp PUBLIC tilewalk::world)
