package disk

import (
	"io/fs"
	"testing"
	"testing/synctest"
	"time"
)

func TestRetryOutlastsAScannerButNotForEver(t *testing.T) {
	for held, want := range map[time.Duration]error{3 * time.Second: nil, time.Hour: fs.ErrPermission} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			got := retry(func() error {
				if time.Since(began) < held {
					return fs.ErrPermission
				}
				return nil
			})
			if got != want {
				t.Errorf("with a folder that is held for %v, got %v, want %v", held, got, want)
			}
		})
	}
}
