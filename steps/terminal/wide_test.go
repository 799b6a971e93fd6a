package terminal

import "testing"

func TestColumnsAndWidth(t *testing.T) {
	tests := []struct{ text, columns string }{
		{"", ""},
		{"q quit", "q quit"},
		{"déjà vu, выход", "déjà vu, выход"},
		{"게임을 끝내기", "게 임 을  끝 내 기 "},
		{"q 退出游戏", "q 退 出 游 戏 "},
		{"やめる ｱ", "や め る  ｱ"},
		{"■─", "■─"}, // wide in some fonts, but never for termbox
	}
	for _, test := range tests {
		if got := string(Columns(test.text)); got != test.columns {
			t.Errorf("Columns(%q): got %q, want %q", test.text, got, test.columns)
		}
		if got, want := Width(test.text), len([]rune(test.columns)); got != want {
			t.Errorf("Width(%q): got %d, want %d", test.text, got, want)
		}
	}
}
