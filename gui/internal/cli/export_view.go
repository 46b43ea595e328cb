package cli

import (
	"context"
	"slices"

	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/result"
)

// viewFlag chooses a direction of the walk, or a view of the long run, which needs no moves.
func (e *exporter) viewFlag() flag {
	names := namesOf(result.Directions())
	directions := len(names)
	names = append(names, export.LongRunViews()...)
	return choice("view", "where (default), starts, or of the long run: "+either(export.LongRunViews()), names, func(i int) {
		if e.MovesOptional, e.longRun = i >= directions, ""; e.MovesOptional {
			e.longRun = names[i]
		} else {
			e.job.Direction = result.Directions()[i]
		}
	})
}

// checkLongRun refuses, before any work, what a view of the long run has no use for.
func (e *exporter) checkLongRun(kind export.Format) error {
	if e.longRun == "" {
		return nil
	}
	if holding := export.ViewExtensions(); !slices.Contains(holding, kind.Extension) {
		return format.Refuse("--view %s can be written as %s, not as %s", e.longRun, either(holding), kind.Extension)
	}
	unused := []string{"at", "table", "paths", "scale", "worksheet"}
	if e.longRun == export.ViewEnding || e.longRun == export.ViewMatrix {
		unused = append(unused, "values")
	}
	if i := slices.IndexFunc(unused, e.given); i >= 0 {
		return format.Refuse("--%s does not apply to --view %s", unused[i], e.longRun)
	}
	allowed := []heatmap.Values{heatmap.Decimals, heatmap.NoValues}
	if e.longRun != export.ViewExpectedMoves {
		allowed = append(allowed, heatmap.Percents)
	}
	if slices.Contains([]string{export.ViewArrivals, export.ViewStationary, export.ViewMatrix}, e.longRun) {
		allowed = append(allowed, heatmap.Fractions)
	} else if e.job.Form.NeedsExact() {
		return format.Refuse("--view %s is not known exactly, so it can be written only in decimals, without --exact or --digits", e.longRun)
	}
	if !slices.Contains(allowed, e.job.Values) {
		return format.Refuse("with --view %s, --values must be %s, not %v", e.longRun, either(namesOf(allowed)), e.job.Values)
	}
	return nil
}

// viewFormat returns the format that writes the chosen view, which it works out
// if that is of the long run.
func (e *exporter) viewFormat(ctx context.Context, kind export.Format, job export.Job) (export.Format, error) {
	if e.longRun == "" {
		return kind, nil
	}
	view, err := export.LongRunView(ctx, e.longRun, job)
	if err != nil {
		return kind, err
	}
	return view.FormatOf(e.output)
}
