package main

//blockfall:change records.go "scores.Save(r.path, r.top)" -> "if err := scores.Save(r.path, r.top); err != nil {\nreturn err\n}"
//blockfall:change scores/file.go "os.Mkdir(folder, os.ModePerm) // it may be there already" -> "if err := os.MkdirAll(folder, os.ModePerm); err != nil {\nreturn err\n}"
