package class

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
)

const benchDir = "BLOCKFALL_BENCH_CLASS"

// TestMain lets the benchmark run the server in a process of its own, to measure it alone.
func TestMain(m *testing.M) {
	if dir := os.Getenv(benchDir); dir != "" {
		fmt.Println(Serve(Options{Root: root, Dir: dir, Addr: "127.0.0.1:0", Names: filepath.Join(dir, "names.txt")}))
		return
	}
	m.Run()
}

// BenchmarkClass has each learner change a file of lesson 8, and check it, every
// five seconds, while the teacher's board and the projector are open. One round of
// five seconds is an op. The server also holds the book and the workshop's tools.
func BenchmarkClass(b *testing.B) {
	for _, learners := range []int{30, 300} {
		b.Run(strconv.Itoa(learners), func(b *testing.B) { benchmarkClass(b, learners) })
	}
}

func benchmarkClass(b *testing.B, learners int) {
	dir := b.TempDir()
	var names strings.Builder
	for i := range learners {
		fmt.Fprintln(&names, "Learner", i)
	}
	must(b, source.Files{"names.txt": names.String()}.Write(dir))
	pid, room, teacher := startServer(b, dir)
	table, err := os.ReadFile(filepath.Join(dir, classroom.CodesFile))
	must(b, err)
	rows, err := csv.NewReader(bytes.NewReader(table)).ReadAll()
	must(b, err)
	step, err := source.Read(os.DirFS(root), "steps/08-score")
	must(b, err)

	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: learners}}
	send := func(method, address, code string, body []byte) {
		req, _ := http.NewRequest(method, address, bytes.NewReader(body))
		req.Header.Set("Authorization", "Bearer "+code)
		resp, err := client.Do(req)
		if err != nil {
			b.Error(err)
			return
		}
		defer resp.Body.Close()
		if _, err := io.Copy(io.Discard, resp.Body); err != nil || resp.StatusCode != http.StatusOK {
			b.Error(address, resp.Status, err)
		}
	}
	for _, pack := range []string{"runner", "library", "compiler"} {
		send("GET", room+"workshop/"+pack+".pack", "", nil)
	}

	last := classroom.Work{Folder: "08-score", Files: map[string][]byte{}}
	for name, text := range step {
		last.Files[name] = []byte(text)
	}
	round := func() {
		next := classroom.Work{Folder: last.Folder, Files: maps.Clone(last.Files)}
		next.Files["main.go"] = fmt.Appendf(nil, "%s// %v\n", step["main.go"], time.Now())
		body, _ := json.Marshal(classroom.Request{
			Save:   &classroom.Save{Work: next, Base: last.Version()},
			Report: &classroom.Report{Item: "8", Verdict: &classroom.Verdict{Outcome: "failed", Function: "points", Detail: next.Version()}},
		})
		last = next
		var all sync.WaitGroup
		for i, row := range rows[1:] {
			all.Go(func() {
				time.Sleep(5 * time.Second * time.Duration(i) / time.Duration(learners))
				send("POST", room+classroom.Path[1:], row[1], []byte("{}")) // a computer first asks for the versions
				send("POST", room+classroom.Path[1:], row[1], body)
			})
		}
		for range 10 {
			all.Go(func() { send("GET", teacher, "", nil) })
			all.Go(func() { send("GET", teacher+"projector", "", nil) })
			time.Sleep(500 * time.Millisecond)
		}
		all.Wait()
	}
	round() // everyone's first save writes the whole folder
	before, _ := usage(b, pid)
	for b.Loop() {
		round()
	}
	after, peak := usage(b, pid)
	b.ReportMetric((after-before)/(5*float64(b.N)), "cores")
	b.ReportMetric(peak, "peak-MiB")
}

func startServer(b *testing.B, dir string) (pid int, room, teacher string) {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), benchDir+"="+dir)
	out, err := cmd.StdoutPipe()
	must(b, err)
	must(b, cmd.Start())
	b.Cleanup(func() {
		cmd.Process.Signal(os.Interrupt)
		cmd.Wait()
	})
	var addresses []string
	lines := bufio.NewScanner(out)
	for len(addresses) < 2 && lines.Scan() {
		addresses = append(addresses, regexp.MustCompile(`http://\S+`).FindAllString(lines.Text(), -1)...)
	}
	if len(addresses) < 2 {
		b.Fatal("the server did not start")
	}
	return cmd.Process.Pid, addresses[0], addresses[1]
}

// usage returns a process's processor time in seconds, and the most memory that it has had, in MiB.
func usage(b *testing.B, pid int) (seconds, peak float64) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	must(b, err)
	var user, system float64 // in hundredths of a second
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
	must(b, err)
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	must(b, err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(rest, &peak)
	must(b, err)
	return (user + system) / 100, peak / 1024
}
