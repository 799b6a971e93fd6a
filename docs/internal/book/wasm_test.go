package book

import (
	"os"
	"testing"

	"example.com/blockfall/docs/internal/workshop"
)

// A plain "go vet" never sees the files that are only for a browser.
func TestLongTheCodeForABrowserPassesVet(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	if _, err := goForBrowser(t.Context(), "../../..", "vet", "-trimpath", workshop.Runner); err != nil {
		t.Error(err)
	}
}
