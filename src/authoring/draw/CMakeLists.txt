burgh_folder(burgh_draw PUBLIC burgh_pack PRIVATE burgh_nav fmt::fmt utf8proc::utf8proc)
