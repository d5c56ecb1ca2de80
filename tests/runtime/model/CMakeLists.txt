burgh_test(model_test burgh_test_towns burgh)
