burgh_test(levels_test burgh_levels)
