# Nearly every test bakes a level.
set(BURGH_OPTIMISE ON)
burgh_folder(burgh_bake PUBLIC burgh_source burgh_pack PRIVATE burgh_nav RecastNavigation::Recast Threads::Threads)
