burgh_test(bake_test burgh_nav burgh_bake)
