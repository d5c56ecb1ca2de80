burgh_folder(burgh_nav PUBLIC burgh_pack Threads::Threads)
