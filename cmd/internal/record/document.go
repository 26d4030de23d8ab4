package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

const maxBytes = 64 << 20

// readDocument returns one valid JSON value in UTF-8.
func readDocument(source io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(source, maxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the record to its end: %w", err)
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("the record is larger than %d MiB, which is the limit", maxBytes>>20)
	}
	if data, err = asUTF8(data); err != nil {
		return nil, err
	}
	document, err := oneValue(data)
	if err == nil && !utf8.Valid(document) {
		// A guess at the code page could change someone's entropy, and so accuse the dice.
		return nil, errors.New("the record is in neither UTF-8 nor UTF-16: save it again as UTF-8")
	}
	return document, err
}

// asUTF8 drops a byte order mark. Without one UTF-16 shows by its zero bytes, as JSON begins in ASCII.
func asUTF8(data []byte) ([]byte, error) {
	if len(data) >= 2 {
		little := data[0] == 0xff && data[1] == 0xfe || data[1] == 0
		big := data[0] == 0xfe && data[1] == 0xff || data[0] == 0
		if little || big {
			var err error
			whole := data[:len(data)&^1] // half a character is a cut like any other
			if data, err = unicode.UTF16(unicode.Endianness(little), unicode.IgnoreBOM).NewDecoder().Bytes(whole); err != nil {
				return nil, fmt.Errorf("cannot read the record as UTF-16: %w", err)
			}
		}
	}
	return bytes.TrimLeft(data, "\ufeff"), nil
}

func oneValue(data []byte) (value json.RawMessage, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	err = decoder.Decode(&value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return nil, fmt.Errorf("the record is not JSON: %w, on line %d", syntax, line)
	}
	switch {
	case errors.Is(err, io.EOF):
		return nil, errors.New("the record is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the record is cut off before its end: download or copy it again")
	case err != nil:
		return nil, err
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return nil, errors.New("there is more text after the end of the JSON: give one record and nothing else")
	}
	return value, nil
}
