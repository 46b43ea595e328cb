package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"knightwalk/gui/internal/atomicfile"
	"knightwalk/gui/internal/format"
)

// A destination is what the flags say about the file to write.
type destination struct {
	output string
	force  bool
}

func (d *destination) addOutputFlags(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVarP(&d.output, "output", "o", "", usage)
	cmd.Flags().BoolVar(&d.force, "force", false, "replace OUT if it exists")
}

func (d *destination) writeFile(ctx context.Context, write func(io.Writer) error) error {
	err := atomicfile.Write(ctx, d.output, d.force, write)
	if errors.Is(err, fs.ErrExist) {
		return format.Refuse("%s already exists; add --force to replace it", d.output)
	}
	return err
}
