burgh_folder(burgh_graph PUBLIC burgh_pack PRIVATE burgh_draw burgh_talk fmt::fmt)
