//go:build unix

package promises

import (
	"fmt"
	"go/constant"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/dicecup/dicecup/"

// listExports describes every name that another module can use.
func listExports(t *testing.T) (lines []string) {
	var public []string
	for path := range strings.FieldsSeq(output(t, "go", "list", "./...")) {
		if !strings.HasPrefix(path, module+"cmd/") && !strings.Contains(path+"/", "/internal/") {
			public = append(public, path)
		}
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(strings.TrimSpace(output(t, "go", "list", "-export", "-f", "{{.Export}}", path)))
	})
	for _, path := range public {
		pkg, err := compiled.Import(path)
		check(t, err)
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(qualifier(pkg)+"."+name, object)...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func describe(name string, object types.Object) []string {
	kind := spell(object.Type())
	switch object := object.(type) {
	case *types.TypeName:
		return describeType(name, object.Type())
	case *types.Const:
		// A string is a name that clients and records know. A number is a bound, which may move.
		if object.Val().Kind() == constant.String {
			kind += " = " + object.Val().ExactString()
		}
		return []string{name + " const " + kind}
	case *types.Var:
		return []string{name + " var " + kind}
	default:
		return []string{name + " " + kind}
	}
}

// describeType gives each field and method a line, so that more can be added. An
// interface is also spelt whole, since a new method breaks those who implement it.
func describeType(name string, typ types.Type) (lines []string) {
	if fields, ok := typ.Underlying().(*types.Struct); ok {
		lines = append(describeFields(name, fields), name+" type struct")
	} else {
		lines = []string{name + " type " + spell(typ.Underlying())}
	}
	onValue := types.NewMethodSet(typ)
	for method := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
		if object := method.Obj(); object.Exported() {
			receiver := "pointer method"
			if onValue.Lookup(object.Pkg(), object.Name()) != nil {
				receiver = "method"
			}
			lines = append(lines, fmt.Sprintf("%s.%s %s %s", name, object.Name(), receiver, spell(object.Type())))
		}
	}
	return lines
}

func describeFields(name string, fields *types.Struct) (lines []string) {
	for field := range fields.Fields() {
		if field.Exported() {
			lines = append(lines, name+"."+field.Name()+" field "+spell(field.Type()))
		}
		if promoted, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() {
			lines = append(lines, describeFields(name, promoted)...)
		}
	}
	return lines
}

// spell leaves out the names of parameters, which no caller depends on.
func spell(typ types.Type) string {
	signature, ok := typ.(*types.Signature)
	if !ok {
		return types.TypeString(typ, qualifier)
	}
	list := func(tuple *types.Tuple) string {
		var parts []string
		for variable := range tuple.Variables() {
			parts = append(parts, spell(variable.Type()))
		}
		return strings.Join(parts, ", ")
	}
	parameters := list(signature.Params())
	if signature.Variadic() {
		parameters += "..."
	}
	return strings.TrimSuffix(fmt.Sprintf("func(%s) (%s)", parameters, list(signature.Results())), " ()")
}

func qualifier(pkg *types.Package) string { return strings.TrimPrefix(pkg.Path(), module) }
