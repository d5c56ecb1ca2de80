burgh_test(core_test burgh_core)
