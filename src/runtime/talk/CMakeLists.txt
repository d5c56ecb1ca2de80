burgh_folder(burgh_talk PUBLIC burgh_state PRIVATE utf8proc::utf8proc Snowball::stemmer)
