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
func Run(handler http.Handler) {
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		method, path, _ := strings.Cut(input.Text(), " ")
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(method, path, nil))
		fmt.Println(response.Code, tidy(response.Body.String()))
	}
	os.Exit(0)
}

// tidy gives JSON one layout, and one order of keys.
func tidy(body string) string {
	var value any
	if json.Unmarshal([]byte(body), &value) != nil {
		return strings.TrimSpace(body)
	}
	text, _ := json.Marshal(value) // it has just been JSON
	return string(text)
}
