burgh_test(loot_test burgh_test_towns burgh)
