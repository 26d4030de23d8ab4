package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// encoding/json fills in a missing field, keeps the last of a repeated one and
// ignores the case of names. Another reader could then see another game than
// the one that was checked, so the functions here allow none of that.

const (
	maxItemBytes = 1 << 20
	maxFields    = 1000
	maxDepth     = 16
)

var errNotObject = errors.New("it is not a JSON object")

// eventPrefix is how game.Event's errors begin. They go by the number that an event claims.
var eventPrefix = regexp.MustCompile(`^event -?\d+: `)

func newDecoder(data []byte) *json.Decoder {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder
}

// rawFields splits an object without looking into its values.
func rawFields(object []byte) (map[string]json.RawMessage, error) {
	decoder := newDecoder(object)
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, errNotObject
	}
	return readFields(decoder, func() (value json.RawMessage, err error) {
		err = decoder.Decode(&value)
		return value, err
	})
}

// readFields reads an object after its opening brace.
func readFields[T any](decoder *json.Decoder, readValue func() (T, error)) (map[string]T, error) {
	fields, seen := map[string]T{}, map[string]bool{}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		name, _ := token.(string)
		folded := strings.ToLower(strings.ToUpper(name))
		if seen[folded] {
			return nil, fmt.Errorf("the field %.64q is repeated", name)
		}
		if seen[folded] = true; len(seen) > maxFields {
			return nil, fmt.Errorf("it has more than %d fields", maxFields)
		}
		if fields[name], err = readValue(); err != nil {
			return nil, err
		}
	}
	_, err := decoder.Token()
	return fields, err
}

// eachItem visits the items of one of the record's lists.
func eachItem(name string, list []byte, visit func(item []byte) error) error {
	decoder := newDecoder(list)
	if open, _ := decoder.Token(); open != json.Delim('[') {
		return fmt.Errorf("the record's %s are missing or are not a list", name)
	}
	for count := 0; decoder.More(); count++ {
		if count == maxItems {
			return fmt.Errorf("the record has more than %d %s, which is the limit", maxItems, name)
		}
		var item json.RawMessage
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		if err := visit(item); err != nil {
			return err
		}
	}
	return nil
}

// decodeWhole decodes an object that has every field which its value would be
// written with. Other fields are let be: a newer server may add some.
func decodeWhole[T any](object []byte) (value T, err error) {
	if len(object) > maxItemBytes {
		return value, fmt.Errorf("it is larger than %d MiB", maxItemBytes>>20)
	}
	given, err := readTree(newDecoder(object), 0)
	if err != nil {
		return value, err
	}
	if _, ok := given.(map[string]any); !ok {
		return value, errNotObject
	}
	plain, err := json.Marshal(given)
	if err == nil {
		err = json.Unmarshal(plain, &value)
	}
	if err != nil {
		return value, reworded(err)
	}
	written, err := json.Marshal(value)
	if err != nil {
		return value, errors.New("its time is out of range")
	}
	wanted, err := readTree(newDecoder(written), 0)
	if err != nil {
		return value, err
	}
	return value, covers(given, wanted, "")
}

func reworded(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the field %q cannot hold a JSON %.40s", mismatch.Field, mismatch.Value)
	}
	if _, ok := errors.AsType[*time.ParseError](err); ok || strings.Contains(err.Error(), "Time.UnmarshalJSON") {
		return errors.New(`the field "at" is not a time such as "2026-01-02T15:04:05Z"`)
	}
	return fmt.Errorf("%.500s", eventPrefix.ReplaceAllString(err.Error(), ""))
}

// readTree reads a value as encoding/json would into an any.
func readTree(decoder *json.Decoder, depth int) (any, error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("it is nested more than %d deep", maxDepth)
	}
	token, err := decoder.Token()
	if number, ok := token.(json.Number); ok {
		return plainNumber(number), nil
	}
	switch token {
	case json.Delim('{'):
		return readFields(decoder, func() (any, error) { return readTree(decoder, depth+1) })
	case json.Delim('['):
		items := []any{}
		for decoder.More() {
			item, err := readTree(decoder, depth+1)
			if err != nil {
				return nil, err
			}
			items = append(items, item)
		}
		_, err = decoder.Token()
		return items, err
	}
	return token, err
}

// plainNumber turns 3.0 into 3, for programs that have only one kind of number.
func plainNumber(number json.Number) json.Number {
	f, err := number.Float64()
	if err != nil || f != math.Trunc(f) || math.Abs(f) > math.MaxInt32 {
		return number
	}
	return json.Number(strconv.Itoa(int(f)))
}

// covers returns the first place where a tree lacks a field of the wanted one, or
// has another type. The values are the same, since one was made from the other.
func covers(given, wanted any, path string) error {
	if reflect.TypeOf(given) != reflect.TypeOf(wanted) {
		return fmt.Errorf("the field %q has a value of the wrong type", path)
	}
	switch wanted := wanted.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(wanted)) {
			inner := strings.TrimPrefix(path+"."+name, ".")
			field, present := given.(map[string]any)[name]
			if !present {
				return fmt.Errorf("the field %q is missing", inner)
			}
			if err := covers(field, wanted[name], inner); err != nil {
				return err
			}
		}
	case []any:
		for i, item := range given.([]any)[:min(len(given.([]any)), len(wanted))] {
			if err := covers(item, wanted[i], fmt.Sprintf("%s[%d]", path, i)); err != nil {
				return err
			}
		}
	}
	return nil
}
