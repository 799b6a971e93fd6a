package main

//blockfall:change records.go "scores.Save(r.path, r.top)" -> "if err := scores.Save(r.path, r.top); err != nil {\nreturn err\n}"
//blockfall:change scores/file.go "os.Mkdir(folder, 0o755) // it may be there already" -> "if err := os.MkdirAll(folder, 0o755); err != nil {\nreturn err\n}"
