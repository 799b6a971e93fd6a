// Package zz_driver lets the check talk to a handler through input and output.
package zz_driver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
)

// Run sends each line of the input as a request, prints the responses, and ends the program.
// It prints them last, so that after a panic or a hang they do not pass for the handler's own output.
func Run(handler http.Handler) {
	var responses strings.Builder
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		method, path, _ := strings.Cut(input.Text(), " ")
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(method, path, nil))
		fmt.Fprintln(&responses, response.Code, tidy(response.Body.String()))
	}
	fmt.Print(responses.String())
	os.Exit(0)
}

// tidy gives JSON one layout, and one order of keys. It keeps any other body on
// one line, where its rest cannot be taken for the next response.
func tidy(body string) string {
	var value any
	if json.Unmarshal([]byte(body), &value) != nil {
		return strings.ReplaceAll(strings.TrimSpace(body), "\n", " / ")
	}
	text, _ := json.Marshal(value) // it has just been JSON
	return string(text)
}
