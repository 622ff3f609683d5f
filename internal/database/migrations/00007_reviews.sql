-- +goose Up

-- review is JSON, or empty until the game in line has been reviewed. Here it goes when its game does.
ALTER TABLE questions ADD COLUMN review TEXT NOT NULL DEFAULT '';
