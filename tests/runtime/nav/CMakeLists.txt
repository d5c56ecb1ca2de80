burgh_test(nav_test burgh_nav burgh_bake burgh_levels)
