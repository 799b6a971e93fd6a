package main

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"os"
	"path"

	"example.com/blockfall/exercises/internal/export"
	"example.com/blockfall/exercises/internal/workspace"
)

// features lists the exercises that can be added to this page's game.
func (s session) features(context.Context) error {
	for _, id := range export.Features {
		it, err := s.Course.Item(id)
		if err != nil {
			return err
		}
		if export.Fits(it, s.item) == nil && it.ID != s.item.ID {
			s.Items = append(s.Items, linkTo(it))
		}
	}
	return nil
}

// export makes the folder that the terminal's command does, as a zip file.
func (s session) export(ctx context.Context) error {
	if !s.Workspace.Started(s.item) {
		return errors.New("there is no game to export, since you have not started " + s.item.String())
	}
	// An export takes go.mod and the terminal package from a workspace, and a page's has neither.
	const prepared, top = "/tmp/prepared", "/tmp/export"
	support, err := workspace.SupportFiles()
	if err != nil {
		return err
	}
	if err := errors.Join(os.CopyFS(prepared, os.DirFS(s.Workspace.Dir)), support.Write(prepared)); err != nil {
		return err
	}

	e, err := export.Open(path.Join(top, s.Name), "", s.item, os.DirFS(prepared))
	if err != nil {
		return err
	}
	features, err := e.Gather(ctx, s.Study, s.Features)
	if err != nil {
		return err
	}
	if _, err := e.Save(); err != nil {
		return err
	}
	data, err := zipped(top)
	if err != nil {
		return err
	}
	e.Dir = s.Name // as it is in the zip
	s.say("The zip file is among your downloads. It holds your game, as the module `%s`.", e.Module)
	s.say("On a computer with Go, unpack it, and run `go run .` in `%s`. The first time, that needs a network.", e.Dir)
	for _, f := range features {
		s.say("%s", e.News(f))
	}
	return s.send(data)
}

func zipped(dir string) ([]byte, error) {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	err := errors.Join(w.AddFS(os.DirFS(dir)), w.Close())
	return data.Bytes(), err
}
