burgh_test(pack_test burgh_pack)
