burgh_test(yaml_test burgh_yaml)
