package region

func preferLargePages([]byte) {}
