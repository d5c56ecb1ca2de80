burgh_test(world_test burgh_test_towns burgh)
