burgh_test(street_test burgh_test_towns burgh)
