package cursor

import "testing"

type position struct {
	Score  int32
	Player [16]byte
}

func FuzzDecodeTakesOnlyWhatEncodeWrites(f *testing.F) {
	good := Encode("board", position{Score: -5, Player: [16]byte{1}})
	for _, text := range []string{good, good[1:], good + "A", good[:9] + "\n" + good[9:], "", "%%%", Encode("other", position{})} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		decoded, err := Decode[position]("board", text)
		if accepted, genuine := err == nil, Encode("board", decoded) == text; accepted != genuine || text == good && decoded.Score != -5 {
			t.Errorf("Decode(%q) = %v, %v", text, decoded, err)
		}
	})
}
