package browsertest

import "testing"

// stored returns a tab whose browser has a database of this version, with what version 1 stores of lesson 3.
func stored(t *testing.T, version int) *tab {
	b := newTab(t).open(site + "index.html")
	b.storeFiles("blockfall-workshop", version, map[string]string{"03-move/main.go": "package main\n"})
	return b
}

// storeFiles makes a database with this name and version, which holds files as version 1 does.
func (b *tab) storeFiles(name string, version int, files map[string]string) {
	b.MustEval(`(name, version, files) => new Promise((done) => {
		const request = indexedDB.open(name, version);
		request.onupgradeneeded = () => {
			request.result.createObjectStore("tools");
			const work = request.result.createObjectStore("work");
			for (const [path, text] of Object.entries(files)) work.put({ data: new TextEncoder().encode(text), time: 1.7e12 }, path);
		};
		request.onsuccess = () => done(request.result.close());
	})`, name, version, files)
}

func TestWorkshopLosesNothingToASecondTab(t *testing.T) {
	t.Parallel()
	b := stored(t, 1).workshop("steps/03-move")
	second := &tab{Page: b.Browser().MustPage(), t: t, limit: b.limit}
	second.workshop("steps/03-move")
	b.write("// first")
	second.wantCode("// first")

	second.MustEval(`() => { Blockfall.store.onchange = () => {} }`) // as if it were asleep
	b.write("// first, and more")
	b.expect(`Blockfall.store.read("03").then((files) => files.get("03-move/main.go").data.length)`, "18")
	second.write("// second")
	second.expect(result, "Another tab")
	b.wantCode("// second")
	b.bringBack("another tab")
	b.wantCode("// first, and more")
}

func TestWorkshopSaysWhenItCannotStore(t *testing.T) {
	t.Parallel()
	stored(t, 2).workshop("steps/03-move").expect(warning, "A newer book")

	full := stored(t, 1).workshop("steps/03-move")
	full.MustEval(`() => { IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") } }`)
	full.write("package main;var kept int")
	full.expect(warning, "will not store")
	full.do("format")
	full.wantCode("package main\n\nvar kept int\n")

	refused := newTab(t)
	refused.MustEvalOnNewDocument(`IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }`)
	refused.workshop("steps/03-move").expect(warning, "will not store")
}

func TestWorkshopNeverTakesAFailureForAnEmptyWorkspace(t *testing.T) {
	t.Parallel()
	b := stored(t, 1).workshop("steps/03-move")
	b.newFile("second.go")
	b.holdDownloads()

	// As Safari does, this cuts each connection that is used, for as long as cuts says.
	b.MustEval(`() => {
		const begin = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...args) {
			if (window.cuts-- > 0) this.close();
			return begin.apply(this, args);
		};
		window.cuts = 1;
	}`)
	b.write("package main // once")
	b.is(`Blockfall.openStore("blockfall-workshop").read("03-move/s").then((files) => files.get("03-move/second.go").data.length)`, "20")
	b.is(warning, "")

	b.MustEval(`() => { window.cuts = Infinity }`)
	b.write("package main // for long")
	b.expect(warning, "will not store")
	b.ask("save", "Ana")
	b.expect(result, "cannot read your work")
	b.is(`document.querySelectorAll(".notice a").length`, "0")

	b.MustEval(`() => { window.cuts = 0 }`)
	b.choose("main.go")
	b.write("package main // again")
	b.is(warning, "")
	b.workshop("steps/03-move").choose("second.go")
	b.wantCode("package main // for long")
}

func TestWorkshopKeepsABackupWhole(t *testing.T) {
	t.Parallel()
	const tabs = `document.querySelector(".file-tabs").textContent`
	b := stored(t, 1).workshop("steps/03-move")
	b.newFile("second.go")
	b.MustEval(`() => {
		let now = Date.now();
		Date.now = () => now++;
	}`)
	b.click("remove")
	b.is(tabs, "main.go")
	b.bringBack("before second.go was deleted")
	b.is(tabs, "main.gosecond.go")

	// A database of version 1 may hold a backup in two parts.
	b.MustEval(`() => Blockfall.store.write(new Map(["8/a.go", "9/b.go"].map((name) =>
		["_backups/03-move_2020-01-02_030405_" + name, { data: new Uint8Array(), time: 1.7e12 }])))`)
	b.bringBack("2020-01-02, 03:04:05")
	b.is(tabs, "a.gob.go")
}
