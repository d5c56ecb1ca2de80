burgh_test(live_test burgh_test_towns burgh)
