/** Short names for the generated wire types. */

import type { components } from "./schema.d.ts";

export type Schemas = components["schemas"];

export type BotLevel = Schemas["BotLevel"];
export type ChatLine = Schemas["ChatLine"];
export type Clock = Schemas["Clock"];
export type Club = Schemas["Club"];
export type Command = Schemas["Command"] & Pick<Schemas["ClientMessage"], "away" | "games">;
export type Description = Schemas["Description"];
export type Entry = Schemas["Entry"];
export type GameEvent = Schemas["Event"];
export type GameId = Schemas["GameId"];
export type Ladder = Schemas["Ladder"];
export type Match = Schemas["Match"];
export type NewMatch = Schemas["NewMatch"];
export type Offer = Schemas["Offer"];
export type Options = Schemas["Options"];
export type Pairing = Schemas["Pairing"];
export type Player = Schemas["Player"];
export type Preset = Schemas["Preset"];
export type Problem = Schemas["Problem"];
export type Puzzle = Schemas["Puzzle"];
export type Review = Schemas["Review"];
export type Seated = Schemas["Seated"];
export type ServerMessage = Schemas["ServerMessage"];
export type Session = Schemas["Session"];
export type StandingsRow = Schemas["StandingsRow"];
export type Tournament = Schemas["Tournament"];
export type TournamentInfo = Schemas["TournamentInfo"];
export type View = Schemas["View"];

export type Message<T extends ServerMessage["type"]> = Extract<ServerMessage, { type: T }>;
/** What a view's `game` can be: one of our own games, or `outside` for any other. */
export type Kind = View["game"];
export type OwnGame = Exclude<Kind, "outside">;
export type ViewOf<G extends Kind> = Extract<View, { game: G }>;
export type DetailOf<G extends Kind> = Extract<Schemas["Detail"], { game: G }>;
