--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: forget_new_day(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.forget_new_day() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    DELETE FROM day_sums WHERE venue = NEW.venue AND starts BETWEEN NEW.made - 172800000 AND NEW.made AND ends > NEW.made;
    RETURN NULL;
END $$;


--
-- Name: forget_old_day(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.forget_old_day() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    DELETE FROM day_sums WHERE venue = OLD.venue AND starts BETWEEN OLD.made - 172800000 AND OLD.made AND ends > OLD.made;
    RETURN NULL;
END $$;


--
-- Name: forget_player(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.forget_player() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    IF NOT EXISTS (SELECT 1 FROM scores WHERE venue = OLD.venue AND digest = OLD.digest) THEN
        DELETE FROM players WHERE venue = OLD.venue AND digest = OLD.digest;
        DELETE FROM new_players WHERE venue = OLD.venue AND digest = OLD.digest;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: note_player(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_player() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    INSERT INTO new_players (venue, digest) SELECT NEW.venue, NEW.digest
    WHERE NOT EXISTS (SELECT 1 FROM players WHERE venue = NEW.venue AND digest = NEW.digest) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: adjustments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.adjustments (
    id text NOT NULL,
    venue text NOT NULL,
    cabinet text NOT NULL,
    credits integer NOT NULL,
    free_play text NOT NULL,
    made bigint NOT NULL,
    earliest bigint NOT NULL,
    latest bigint NOT NULL
);


--
-- Name: audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit (
    seq bigint NOT NULL,
    venue text NOT NULL,
    made bigint NOT NULL,
    operator text NOT NULL,
    deed text NOT NULL,
    detail text NOT NULL,
    digests text NOT NULL
);


--
-- Name: audit_seq_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.audit_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: audit_seq_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.audit_seq_seq OWNED BY public.audit.seq;


--
-- Name: bans; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bans (
    venue text NOT NULL,
    digest text NOT NULL,
    player text NOT NULL
);


--
-- Name: bests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bests (
    scope text NOT NULL,
    board text NOT NULL,
    venue text NOT NULL,
    digest text NOT NULL,
    points bigint NOT NULL,
    played bigint NOT NULL,
    score bigint NOT NULL
);


--
-- Name: boards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.boards (
    scope text NOT NULL,
    board text NOT NULL,
    played bigint NOT NULL,
    daily boolean DEFAULT false NOT NULL
);


--
-- Name: buckets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.buckets (
    scope text NOT NULL,
    board text NOT NULL,
    bucket bigint NOT NULL,
    players integer NOT NULL
);


--
-- Name: cabinets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cabinets (
    id text NOT NULL,
    venue text NOT NULL,
    former text DEFAULT ''::text NOT NULL,
    key_hash text NOT NULL,
    name text NOT NULL,
    revoked boolean DEFAULT false NOT NULL,
    seen bigint NOT NULL,
    alerted boolean DEFAULT false NOT NULL,
    software text DEFAULT ''::text NOT NULL,
    waiting bigint DEFAULT 0 NOT NULL,
    held_seq bigint DEFAULT 0 NOT NULL,
    held_id text DEFAULT ''::text NOT NULL,
    health text DEFAULT 'null'::text NOT NULL,
    remote text DEFAULT '{}'::text NOT NULL,
    moved boolean DEFAULT false NOT NULL,
    ruled bigint DEFAULT 0 NOT NULL,
    dated bigint DEFAULT 0 NOT NULL,
    in_effect text DEFAULT 'null'::text NOT NULL,
    applied bigint DEFAULT 0 NOT NULL,
    origin text DEFAULT ''::text NOT NULL
);


--
-- Name: certificates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.certificates (
    name text NOT NULL,
    data bytea NOT NULL
);


--
-- Name: day_sums; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.day_sums (
    venue text NOT NULL,
    starts bigint NOT NULL,
    ends bigint NOT NULL,
    trade text NOT NULL,
    tills text NOT NULL
);


--
-- Name: dead_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dead_links (
    share text NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entrants (
    venue text NOT NULL,
    tournament text NOT NULL
);


--
-- Name: erased_scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erased_scores (
    share text NOT NULL,
    venue text NOT NULL
);


--
-- Name: films; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.films (
    score bigint NOT NULL,
    data bytea NOT NULL
);


--
-- Name: fingerprints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fingerprints (
    seed bigint NOT NULL,
    hash bigint NOT NULL,
    score bigint NOT NULL
);


--
-- Name: goose_db_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


--
-- Name: goose_db_version_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    score bigint NOT NULL,
    cabinet text NOT NULL,
    lane integer NOT NULL,
    turn bigint NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    leased bigint DEFAULT 0 NOT NULL
);


--
-- Name: mail; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.mail (
    seq bigint NOT NULL,
    replica text NOT NULL,
    sent bigint NOT NULL,
    body text NOT NULL
);


--
-- Name: mail_seq_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE UNLOGGED SEQUENCE public.mail_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: mail_seq_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.mail_seq_seq OWNED BY public.mail.seq;


--
-- Name: match_seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_seats (
    match_id text NOT NULL,
    seat integer NOT NULL,
    venue text NOT NULL,
    cabinet text NOT NULL,
    player text NOT NULL,
    digest text NOT NULL,
    started bigint NOT NULL
);


--
-- Name: matches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.matches (
    id text NOT NULL,
    replica text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    difficulty text NOT NULL,
    started bigint NOT NULL,
    result text DEFAULT 'null'::text NOT NULL
);


--
-- Name: members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.members (
    operator text NOT NULL,
    venue text NOT NULL,
    role text NOT NULL
);


--
-- Name: name_endings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.name_endings (
    venue text NOT NULL,
    code bigint NOT NULL,
    player bigint NOT NULL
);


--
-- Name: new_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.new_players (
    venue text NOT NULL,
    digest text NOT NULL
);


--
-- Name: open_scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.open_scores (
    board text NOT NULL,
    digest text NOT NULL,
    player text NOT NULL,
    points bigint NOT NULL,
    played bigint NOT NULL
);


--
-- Name: operators; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.operators (
    id text NOT NULL,
    login text NOT NULL,
    folded text NOT NULL,
    password text NOT NULL,
    host boolean NOT NULL,
    adds_venues boolean DEFAULT false NOT NULL,
    disabled boolean DEFAULT false NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    seq bigint NOT NULL,
    venue text NOT NULL,
    digest text NOT NULL,
    plain text NOT NULL
);


--
-- Name: players_seq_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.players_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: players_seq_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.players_seq_seq OWNED BY public.players.seq;


--
-- Name: queues; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.queues (
    name text NOT NULL,
    match_id text NOT NULL,
    replica text NOT NULL,
    cabinet text NOT NULL,
    hello text NOT NULL,
    since bigint NOT NULL,
    seen bigint NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    tournament text NOT NULL,
    place integer NOT NULL,
    nth integer NOT NULL,
    score bigint NOT NULL,
    points bigint NOT NULL
);


--
-- Name: rulings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rulings (
    seq bigint NOT NULL,
    id text NOT NULL,
    venue text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    name text NOT NULL,
    made bigint NOT NULL,
    through text DEFAULT 'null'::text NOT NULL
);


--
-- Name: rulings_seq_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.rulings_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: rulings_seq_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.rulings_seq_seq OWNED BY public.rulings.seq;


--
-- Name: scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scores (
    seq bigint NOT NULL,
    id text NOT NULL,
    share text NOT NULL,
    venue text NOT NULL,
    cabinet text NOT NULL,
    player text NOT NULL,
    folded text NOT NULL,
    digest text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    difficulty text NOT NULL,
    board text NOT NULL,
    points bigint NOT NULL,
    ticks bigint NOT NULL,
    state_hash text NOT NULL,
    status text NOT NULL,
    reason text NOT NULL,
    hidden boolean DEFAULT false NOT NULL,
    seeded boolean DEFAULT false NOT NULL,
    resumed boolean DEFAULT false NOT NULL,
    daily boolean DEFAULT false NOT NULL,
    played bigint NOT NULL,
    earliest bigint NOT NULL,
    latest bigint NOT NULL,
    received bigint NOT NULL,
    continues integer DEFAULT 0 NOT NULL,
    seed bigint DEFAULT 0 NOT NULL
);


--
-- Name: scores_seq_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.scores_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: scores_seq_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.scores_seq_seq OWNED BY public.scores.seq;


--
-- Name: scrubs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scrubs (
    id text NOT NULL,
    due bigint NOT NULL
);


--
-- Name: server_audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.server_audit (
    seq bigint NOT NULL,
    made bigint NOT NULL,
    operator text NOT NULL,
    deed text NOT NULL,
    detail text NOT NULL
);


--
-- Name: server_audit_seq_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.server_audit_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: server_audit_seq_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.server_audit_seq_seq OWNED BY public.server_audit.seq;


--
-- Name: submissions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.submissions (
    hash text NOT NULL,
    subject text NOT NULL,
    made bigint NOT NULL,
    pending boolean NOT NULL,
    answer bytea
);


--
-- Name: takings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.takings (
    id text NOT NULL,
    venue text NOT NULL,
    cabinet text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    plays integer NOT NULL,
    credits integer NOT NULL,
    coins integer NOT NULL,
    made bigint NOT NULL,
    earliest bigint DEFAULT 0 NOT NULL,
    latest bigint DEFAULT 0 NOT NULL,
    continues integer DEFAULT 0 NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    hash text NOT NULL,
    purpose text NOT NULL,
    operator text NOT NULL,
    venue text NOT NULL,
    role text NOT NULL,
    issuer text NOT NULL,
    expires bigint NOT NULL
);


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    id text NOT NULL,
    name text NOT NULL,
    board text NOT NULL,
    starts bigint NOT NULL,
    ends bigint NOT NULL,
    time_zone text NOT NULL,
    best_of integer NOT NULL,
    weekly boolean NOT NULL,
    closed bigint NOT NULL,
    frozen boolean DEFAULT false NOT NULL
);


--
-- Name: unproven_runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.unproven_runs (
    score bigint NOT NULL,
    cabinet text NOT NULL,
    status text NOT NULL,
    bytes integer NOT NULL
);


--
-- Name: venues; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.venues (
    id text NOT NULL,
    name text NOT NULL,
    join_code text NOT NULL,
    secret text NOT NULL,
    time_zone text NOT NULL,
    language text DEFAULT 'en'::text NOT NULL,
    day_start integer DEFAULT 5 NOT NULL,
    opens integer DEFAULT 0 NOT NULL,
    closes integer DEFAULT 0 NOT NULL,
    public boolean DEFAULT false NOT NULL,
    webhook text DEFAULT ''::text NOT NULL,
    revision text DEFAULT ''::text NOT NULL,
    archived boolean DEFAULT false NOT NULL
);


--
-- Name: webhook_failures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhook_failures (
    venue text NOT NULL,
    webhook text NOT NULL,
    since bigint NOT NULL,
    cause text NOT NULL
);


--
-- Name: audit seq; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit ALTER COLUMN seq SET DEFAULT nextval('public.audit_seq_seq'::regclass);


--
-- Name: mail seq; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail ALTER COLUMN seq SET DEFAULT nextval('public.mail_seq_seq'::regclass);


--
-- Name: players seq; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players ALTER COLUMN seq SET DEFAULT nextval('public.players_seq_seq'::regclass);


--
-- Name: rulings seq; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rulings ALTER COLUMN seq SET DEFAULT nextval('public.rulings_seq_seq'::regclass);


--
-- Name: scores seq; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scores ALTER COLUMN seq SET DEFAULT nextval('public.scores_seq_seq'::regclass);


--
-- Name: server_audit seq; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.server_audit ALTER COLUMN seq SET DEFAULT nextval('public.server_audit_seq_seq'::regclass);


--
-- Data for Name: adjustments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.adjustments (id, venue, cabinet, credits, free_play, made, earliest, latest) FROM stdin;
fcc595b2da8fc88dd3f7bb4cb73496dc	t677r2	7bcd188d06baa34b36355b61b285285e	3		1900840080000	1900840080000	1900840080000
8334d5c47c3c649a0487a64678dda5f5	t677r2	7bcd188d06baa34b36355b61b285285e	0	on	1900840080000	1900840080000	1900840080000
\.


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit (seq, venue, made, operator, deed, detail, digests) FROM stdin;
1	2wrqwf	1900839600000	host	Archived the venue		
2	t677r2	1900839600000	owner	Made an invitation	viewer	
3	t677r2	1900839600000	owner	Changed the venue's settings	Language from en to hu; Opening time from 00:00 to 10:00; Closing time from 00:00 to 02:00; World boards from off to on; Webhook from none to hooks.invalid	
4	t677r2	1900839600000	owner	Made a tournament	Cup	
5	t677r2	1900839600000	owner	Made a tournament	Cup	
8	t677r2	1900840200000	owner	Erased a player		
9	t677r2	1900840200000	owner	Renamed a score	270 in bricks by BOT 2, now RENAMED	22c9d49cdc49a44a216ab219 017e9e217af8bbb732e91d3f
10	t677r2	1900840200000	owner	Hid a score	290 in bricks by БОТ 1	5aa914265d6b4fccdfaa9270
11	t677r2	1900840200000	owner	Banned a player	RENAMED	017e9e217af8bbb732e91d3f
12	t677r2	1900840200000	owner	Showed a score again	290 in bricks by БОТ 1	5aa914265d6b4fccdfaa9270
13	t677r2	1900840200000	owner	Lifted a ban	RENAMED	017e9e217af8bbb732e91d3f
14	t677r2	1900840200000	owner	Hid a score	615 in bricks by BOT 3	0c24c923ffceb4bb91c9b670
15	t677r2	1900840200000	owner	Banned a player	BANNED	7b412527489f5ffedebed690
16	t677r2	1900840200000	owner	Sent a change of settings	Cabinet A: Price from 1 coin to 2 coins; Game trax from off to on; Message from none to “Welcome”	
17	t677r2	1900840200000	owner	Offered release 1.1	Cabinet A: Offer from none to 1.1	
18	t677r2	1900843200000	owner	Closed a tournament's result	Cup of 27 Mar 2030	
\.


--
-- Data for Name: bans; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bans (venue, digest, player) FROM stdin;
t677r2	7b412527489f5ffedebed690	BANNED
\.


--
-- Data for Name: bests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bests (scope, board, venue, digest, points, played, score) FROM stdin;
t677r2	bricks/classic/normal/1/daily=2030-03-27	t677r2	60bf569e6d7e01f87e9cb158	3512	1900840080000	9
*	bricks/classic/normal/1/daily=2030-03-27	t677r2	60bf569e6d7e01f87e9cb158	3512	1900840080000	9
t677r2	bricks/classic/normal/1	t677r2	5aa914265d6b4fccdfaa9270	290	1900839780000	1
*	bricks/classic/normal/1	t677r2	5aa914265d6b4fccdfaa9270	290	1900839780000	1
t677r2	bricks/classic/normal/1	t677r2	017e9e217af8bbb732e91d3f	270	1900839900000	3
*	bricks/classic/normal/1	t677r2	017e9e217af8bbb732e91d3f	270	1900839900000	3
\.


--
-- Data for Name: boards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.boards (scope, board, played, daily) FROM stdin;
t677r2	bricks/classic/normal/1	1900840080000	f
*	bricks/classic/normal/1	1900840080000	f
t677r2	bricks/classic/normal/1/daily=2030-03-27	1900840080000	t
*	bricks/classic/normal/1/daily=2030-03-27	1900840080000	t
\.


--
-- Data for Name: buckets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.buckets (scope, board, bucket, players) FROM stdin;
t677r2	bricks/classic/normal/1	273	1
*	bricks/classic/normal/1	273	1
t677r2	bricks/classic/normal/1	263	1
*	bricks/classic/normal/1	263	1
t677r2	bricks/classic/normal/1	409	0
*	bricks/classic/normal/1	409	0
t677r2	bricks/classic/normal/1/daily=2030-03-27	731	1
*	bricks/classic/normal/1/daily=2030-03-27	731	1
\.


--
-- Data for Name: cabinets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cabinets (id, venue, former, key_hash, name, revoked, seen, alerted, software, waiting, held_seq, held_id, health, remote, moved, ruled, dated, in_effect, applied, origin) FROM stdin;
791d5627980008de902751bb10c83b47	m2wcz4		4ee81d239070234ad77053c0c8264454659e78295fdd869e61f4a1a2227bc508	Cabinet B	f	1900839600000	f	1.0	0	0		null	{}	f	0	0	null	0	
7bcd188d06baa34b36355b61b285285e	t677r2		363e048f3217306c6da6385bd7845665be3355f92b120abe683cc5c78cca6098	Cabinet A	f	1900843260000	f	1.0	0	20	c6cdf6ed3f7ab7df2e01b54c39998834	{"under_voltage":true,"celsius":61,"free_bytes":9000000000,"faults":[{"part":"motor","detail":"no driver"}]}	{"changes":[{"id":"8b8b3f7d6a4e882e681827ab02cca82f","setting":"price","price":2},{"id":"89611a8857be870918c7a06ba066b56a","setting":"game","game":"trax","on":true}],"message":"Welcome","update":{"release":"1.1","url":"https://updates.invalid/1.1"}}	f	0	0	{"price":1,"games":["bricks","trax"],"games_off":["trax"],"message":"Hello"}	0	7bcd188d06baa34b36355b61b285285e
\.


--
-- Data for Name: certificates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.certificates (name, data) FROM stdin;
scores.invalid	\\x6e6f74206120636572746966696361746500
\.


--
-- Data for Name: day_sums; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.day_sums (venue, starts, ends, trade, tills) FROM stdin;
t677r2	1900728000000	1900814400000	{"Plays":null,"Coins":null,"GamePlays":{},"GameCredits":{}}	{}
t677r2	1900641600000	1900728000000	{"Plays":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"Coins":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"GamePlays":{"":0},"GameCredits":{"":0}}	{"7bcd188d06baa34b36355b61b285285e":{"Plays":0,"Continues":0,"Credits":0,"Coins":1}}
\.


--
-- Data for Name: dead_links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.dead_links (share) FROM stdin;
9932604ab26ad5ca5eba0d26
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entrants (venue, tournament) FROM stdin;
m2wcz4	37467936507080ac10f0537e2aec90e7
t677r2	37467936507080ac10f0537e2aec90e7
t677r2	cc8a7397024e133a7664789f8ee01fc8
\.


--
-- Data for Name: erased_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.erased_scores (share, venue) FROM stdin;
770fbfa0385dfcf1478f712d	t677r2
\.


--
-- Data for Name: films; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.films (score, data) FROM stdin;
1	\\x6b6d6172717565652072756e01a601782037333033633862363734326362633166666164613839323461613834626163640266627269636b7303010467636c617373696305666e6f726d616c061b9e3ec525d78ba32aa2010002190234
2	\\x6b6d6172717565652072756e01a601782066353833393234346333643237383165323137303662646532306435383638310266627269636b7303010467636c617373696305666e6f726d616c061bf17ac3d2a2eae2cca2010002190231
3	\\x6b6d6172717565652072756e01a601782034323665396563393231333665313435646332393664643439383035636464300266627269636b7303010467636c617373696305666e6f726d616c061b5b171e2ea9bacbfaa201000219022b
4	\\x6b6d6172717565652072756e01a601782033653931366663656235646532663235643766363564353962623165373331320266627269636b7303010467636c617373696305666e6f726d616c061bfeb00e16dd14d55ba20100021902c4
5	\\x6b6d6172717565652072756e01a601782063383836343365636265393032303263623063333132366361616465353635380266627269636b7303010467636c617373696305666e6f726d616c061b3c3d50f80ba7ef20a2010002190235
7	\\x6b6d6172717565652072756e01a601782062636639303962356263333761383833643235356536643062383535633935360266627269636b7303010467636c617373696305666e6f726d616c061bc1773cbaf9220961a201000219022a
9	\\x6b6d6172717565652072756e01a701782064323531363166373161633736353066373936316530393938313663636333390266627269636b7303010467636c617373696305666e6f726d616c061b8bcc54e62fbc4f1f096a323033302d30332d3237a3010002190ef103590ad28e01800402028204070000020200020430021504020800020800020400020200020228021600020d00020500020114020100021500020800020600020200020200020200020100020206020100020206020100020202021320020a0002060202040002060002011402181002070002030002010002011802010002020c02010002020a021032020500020900020300020102020110020800021f2202020002060002040202020202020002010002020002011202020002040002030602010002020002010002020002010002020002010002020e02010002010002020602020002010002020002080002040002143602050002090002030002010202013c021704020200020c0002040002040002020c020200020100020200020102020200020104020202020102021816020700020700020300020100020124021724020600020600020200020206020200020102020200020102020200020102020f5202301c02030002070002010002030c020100020202020100020202020104020210020500020700020414020200021400020700020500020102020122021818020500020300020306020100020202020100020200020100020200020100020200020100020200020100020200020100020200020100020200020100020202020100020200020100020200020100020200020100020200020100020200020100020200020104020210020100021f26020c00020600020402020252020800020100020104020102020200020102020200020102020200020100020200020102020200020114020200021406020900020500020300020100020120021310020e12021e24020d0002090002010002010002010002010e020f04020c00020600020200020200020250021710020600022a1402050002030002030602010002050002020002020c020200020104020500020100020116020100020d0002080002020002020202020402010002020002110e023008020300020500020300020102020104021d0a020400020a0002040002040402026a020500021e0002050002030002010002011002010602020002010002020202010002020402010202020002010402020002050002050002030202010002010002020a020100020100020206020200020102020200020110020200020f4a020400020a00020408020402020214021822020b0002030002010002011002010002010002020802020002010202194c02302a020900020300020100020102020100020200020100020200020100020202020100020200020100020200020100020200020100020200020100021406022f36020600020a0002040002020202020a02182c02050002030002030002010002010002020002010202021402010002050002181a02070002070002030002010202012e02170002020002100002060002041402020a021204020500020300020b0002030002030002010602010002020002011202020002020202010202010002020002010002020002010002020002010002020002010002020002010002020002010002040002080002161202090002070002010002010002016202170a020400020a0002060002020002020402020402011402020002060002030202010402010002020202010002020202010002020202010002020402010002020202010002020002161c020b00020500020100020100020142021712020600020a04020600020c00020300020106020100020200020100020200020102020200020100020200020100020200020100020216020100021900020a00020600020200020204021c0402050002090002030002010202015a02171202060002080002040002040402020002010002020202010002020202010002020002010002020202010002020202010002020002010002020202010202020002180a02050002090002030002010202014002170c020a0002080002040202020a02020002010202020002010202020002010002021402010002030002020002020a02181002090002050002030002010002014c02170a020e00020600020400020404020202020100020204020100020204020100020204020110020200020d0202020402020002010402020002010402021202010002112a020600020800020600020202020242020500021e14020500020300020100020118020100020300020200020206020200020102020200020100020200020100020200020100020200020102020200020100020200020100020200020102020200020100020200020500020500020300020108020100020200020102020204020100020200020100020200020100020200020110020200020400020100020102020114020200020f04022a0a020d00021b10020200020a0002140002070002030002030602010002221c02090002050002030002010002019401021702020200020c0002060002020602020002020402010002021602010002050002040002020a02183002030c020900021f00020a0002060002040202021402171a020400020600020210020400021200020900020114020108021302020200020800020200020402020f28020200020a00020600020402020232021806020500020b0002050002010002010202010802020002010a02020002010a02020002010a020200020100020400020200020402020200020112020200020800020300020100020106021218020500020900020316020100021500020a0002060002020202023602040202011c02010202020202010002020602010002020802010002020602010002020602010002020802010002020602162202070002070002030002010002013a0202040201e00180040204820417001602060002080002040c02020a020c02020500020106020120021506020200020c0002040002040202025602100002030002030202010e02010002020a02010002020802010602020e02020002010c02010002020802010002020a02010002021402120a02090002070002010002010402014e0201040203000206e80180040206820417001c020a0002060002020002020602020002010002020002010002020002010a02020602010002020002010002020002010002020002010c02020002020c02170802060e020800022204020100020b0002030002030202013202070002020002020202010002020a02010002020802010002020a02010002020802010002020a02010002020802010002020a020100020208021318020600020a0002040002020202024c02180a020500020d0002030002040002040802020002011402020002020202010002010002020002010002020002010202020002010002020002010c02020802010202020002010002020002010002020002010202020c020106020100020202020200020102020208020100020100020204020200020100020200020100021f1a020c0002060002041402020002080002030002010002017802010002150202100402010002020002010002020e02010002030002040802020002010202020002010002020002010202020002010002020002010002080002040002040202020002020002010002020002010002020202010002020002010e020200020400020308020100020202020100020200020100020202020100020200020100020202020100020200020116021022020100020b00020300020302020150021706020800020c000206000202000204100202000203000205000203000203100201000202040201000202060201000202040201000202060201000202040201000202060201000202040201060202000202000201
11	\\x6b6d6172717565652072756e01a601782062313937363234323731396666653233663261633935306434333635633139390266627269636b7303010467636c617373696305666e6f726d616c061bfbde19804ee71df2a2010002190232
12	\\x6b6d6172717565652072756e01a601782063366364663665643366376162376466326530316235346333393939383833340266627269636b7303010467636c617373696305666e6f726d616c061b2b542da139ece7cea2010002190236
\.


--
-- Data for Name: fingerprints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fingerprints (seed, hash, score) FROM stdin;
-8373224259568513249	-9195541920242772581	9
-8373224259568513249	-9137663896730617412	9
-8373224259568513249	-9121466464405757542	9
-8373224259568513249	-9120365008890390380	9
-8373224259568513249	-9117699309737260848	9
-8373224259568513249	-9102198731191761498	9
-8373224259568513249	-9091839279582680306	9
-8373224259568513249	-9080239709510476902	9
-8373224259568513249	-9071416072294862994	9
-8373224259568513249	-9036856900860372689	9
-8373224259568513249	-9024407371405395594	9
-8373224259568513249	-9005138914282349900	9
-8373224259568513249	-8965798699354708508	9
-8373224259568513249	-8948395390698197307	9
-8373224259568513249	-8937420736942056582	9
-8373224259568513249	-8888375886329711985	9
-8373224259568513249	-8882032798992214455	9
-8373224259568513249	-8830321857917668215	9
-8373224259568513249	-8740421759713998318	9
-8373224259568513249	-8739292821405083120	9
-8373224259568513249	-8664935905379305464	9
-8373224259568513249	-8635193874914180442	9
-8373224259568513249	-8621392367104709887	9
-8373224259568513249	-8609104894089910361	9
-8373224259568513249	-8600777282907019112	9
-8373224259568513249	-8593345810870537844	9
-8373224259568513249	-8544957477738826472	9
-8373224259568513249	-8537223733468007065	9
-8373224259568513249	-8524761086810692457	9
-8373224259568513249	-8523670117102111866	9
-8373224259568513249	-8522876822620687953	9
-8373224259568513249	-8472748371429341240	9
\.


--
-- Data for Name: goose_db_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.goose_db_version (id, version_id, is_applied, tstamp) FROM stdin;
1	0	t	2026-12-31 05:16:18.367253
2	1	t	2026-12-31 05:16:18.383366
3	2	t	2026-12-31 05:16:18.740852
4	3	t	2026-12-31 05:16:18.79203
5	4	t	2026-12-31 05:16:18.824102
6	5	t	2026-12-31 05:16:18.888186
7	6	t	2026-12-31 05:16:18.980026
8	7	t	2026-12-31 05:16:18.983801
9	8	t	2026-12-31 05:16:18.987883
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (score, cabinet, lane, turn, tries, leased) FROM stdin;
11	7bcd188d06baa34b36355b61b285285e	0	1900840200000	0	0
12	7bcd188d06baa34b36355b61b285285e	0	1900843260000	0	0
\.


--
-- Data for Name: mail; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mail (seq, replica, sent, body) FROM stdin;
1	replica	1900843200000	[]
\.


--
-- Data for Name: match_seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.match_seats (match_id, seat, venue, cabinet, player, digest, started) FROM stdin;
cf7916c78833eb82eec039305a0b7b23	0	t677r2	7bcd188d06baa34b36355b61b285285e	BOT 5	4f17cc72c53802b24dffb8b1	1900843200000
cf7916c78833eb82eec039305a0b7b23	1	m2wcz4	791d5627980008de902751bb10c83b47	BOT 5	4f17cc72c53802b24dffb8b1	1900843200000
\.


--
-- Data for Name: matches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.matches (id, replica, game, mode, difficulty, started, result) FROM stdin;
cf7916c78833eb82eec039305a0b7b23	c91234b35a99f11cf5a8813b479c9dc3	pixeek	fight	easy	1900843200000	{"outcome":1,"scores":[0,0],"left":true}
\.


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.members (operator, venue, role) FROM stdin;
721065a26cb0cbf1cd5a8831f99c7f05	t677r2	owner
7fe59290952eba7e1b7cd7a588024375	t677r2	viewer
\.


--
-- Data for Name: name_endings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.name_endings (venue, code, player) FROM stdin;
t677r2	5571191551050121216	1
t677r2	2889895476990050304	1
t677r2	334990406657769472	1
t677r2	3873095679538626560	1
t677r2	2495512544260653056	2
t677r2	2287509441654816768	2
t677r2	975571808726024192	2
t677r2	7299591533907410944	2
t677r2	3558188608676429824	2
t677r2	2286949001401991168	2
t677r2	887209126591987712	2
t677r2	2238828257610825728	3
t677r2	3666018676085096448	3
t677r2	8205123114464444416	3
t677r2	2810246167479189504	3
t677r2	2239620303920562176	4
t677r2	7300142738802999296	4
t677r2	977235878101385216	4
t677r2	976818259103842304	4
t677r2	2286949001401991168	4
t677r2	887209126591987712	4
t677r2	2238828258684567552	5
t677r2	3666020909468090368	5
t677r2	8204736086371467264	5
t677r2	2706663376049668096	5
t677r2	2238828269421985792	6
t677r2	3666018126329282560	6
t677r2	8205184687115599872	6
t677r2	1598777867716526080	6
t677r2	740401846408314880	7
t677r2	2287508506623868928	7
t677r2	975076433405673472	7
t677r2	887510385261805568	7
t677r2	8014932066992914432	7
t677r2	976907285185953792	7
t677r2	7385903388887613440	7
t677r2	976327373910560640	8
t677r2	3666020619527271168	8
t677r2	8205134854113890304	8
t677r2	8014930797960495104	8
t677r2	975073569762443264	8
t677r2	888526855072645120	8
t677r2	2286309381987368960	8
t677r2	1637101963977949184	8
t677r2	2286949001401991168	8
t677r2	887209126591987712	8
\.


--
-- Data for Name: new_players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.new_players (venue, digest) FROM stdin;
\.


--
-- Data for Name: open_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.open_scores (board, digest, player, points, played) FROM stdin;
pixeek/normal/easy/1	948fe603f61dc036b5c596dc	CLIENT	5	1900840200000
\.


--
-- Data for Name: operators; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operators (id, login, folded, password, host, adds_venues, disabled) FROM stdin;
721065a26cb0cbf1cd5a8831f99c7f05	owner	owner	argon2id-1$NNQUK54LF7SRPRG6OKZN2R6ZQA$94b5f42b2e753139a5f853c8867e27210629337998654dd1dcc5c4fef794b8ac	f	f	f
16281a11cd39fd082f17b23abe6912c7	host	host	argon2id-1$WSW5JW3MBEYPPC6VXCA5KESD2P$65e96514cc6f5a7aeee2c0220dc3e64a2af4c7e2ece474cbbeca617c8a44c067	t	f	f
7fe59290952eba7e1b7cd7a588024375	manager	manager	argon2id-1$K2ZJZTRGPGBMX3Q53JIKOFPEF5$1142a8dfd37aba6d249cc1d0dd75c34977bd2488083351200c0dcf5838dada37	f	t	t
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (seq, venue, digest, plain) FROM stdin;
1	t677r2	5aa914265d6b4fccdfaa9270	бот1
2	t677r2	017e9e217af8bbb732e91d3f	renamed
3	t677r2	0c24c923ffceb4bb91c9b670	bot3
4	t677r2	7b412527489f5ffedebed690	banned
5	t677r2	1607c4cfaddda8c33c2fbb49	bot4
6	t677r2	60bf569e6d7e01f87e9cb158	bot8
7	t677r2	62a2fed3d6e08c44835fce71	pending
8	t677r2	85968e9959d80b05821af886	notindexed
\.


--
-- Data for Name: queues; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.queues (name, match_id, replica, cabinet, hello, since, seen) FROM stdin;
queue	match	replica	cabinet	{"name":"BOT 6","mode":"versus","difficulty":"normal","game":"trax","version":1,"options":{"variant":"8x8"}}	1900843200000	1900843200000
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (tournament, place, nth, score, points) FROM stdin;
cc8a7397024e133a7664789f8ee01fc8	1	1	1	290
cc8a7397024e133a7664789f8ee01fc8	1	2	2	290
\.


--
-- Data for Name: rulings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rulings (seq, id, venue, action, subject, name, made, through) FROM stdin;
1	8a08a64aaff06bb5424d8e8a44d72514	t677r2	erase	1dd9fb612aac31eccdb1690a		1900840200000	["7bf053a9db7fe3193f423671d5e53676"]
2	f783481d0e1d6c7edd76bf5fddc312da	t677r2	rename	426e9ec92136e145dc296dd49805cdd0	RENAMED	1900840200000	null
3	e10433904ed29cd0695fa322fa84528b	t677r2	hide	7303c8b6742cbc1ffada8924aa84bacd		1900840200000	null
4	c9e89acaa458b8e0b67220872beeafd0	t677r2	ban	017e9e217af8bbb732e91d3f		1900840200000	null
5	b86419620337c530a8d1362b2cae99f0	t677r2	show	7303c8b6742cbc1ffada8924aa84bacd		1900840200000	null
6	c7627be271ec74fbcb861db0051a66a8	t677r2	unban	017e9e217af8bbb732e91d3f		1900840200000	null
7	9c0b85837917581d0d9c3ad4f9cc25ed	t677r2	hide	3e916fceb5de2f25d7f65d59bb1e7312		1900840200000	null
8	d10527ee652663b646cdf48fdd1bf3e5	t677r2	ban	7b412527489f5ffedebed690		1900840200000	null
\.


--
-- Data for Name: scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.scores (seq, id, share, venue, cabinet, player, folded, digest, game, mode, difficulty, board, points, ticks, state_hash, status, reason, hidden, seeded, resumed, daily, played, earliest, latest, received, continues, seed) FROM stdin;
1	7303c8b6742cbc1ffada8924aa84bacd	9ea8e1090cb407857890a014	t677r2	7bcd188d06baa34b36355b61b285285e	БОТ 1	бот1	5aa914265d6b4fccdfaa9270	bricks	classic	normal	bricks/classic/normal/1	290	564	a4f5ce75164f506e	verified		f	t	f	f	1900839780000	1900839780000	1900839780000	1900840080000	0	-7043976000840162518
2	f5839244c3d2781e21706bde20d58681	fa299c2e1cbb6bd71bd893ad	t677r2	7bcd188d06baa34b36355b61b285285e	БОТ 1	бот1	5aa914265d6b4fccdfaa9270	bricks	classic	normal	bricks/classic/normal/1	290	561	e3b81b6a1f4c1348	verified		f	t	f	f	1900839840000	1900839840000	1900839840000	1900840080000	0	-1046308653966368052
3	426e9ec92136e145dc296dd49805cdd0	2648417d004990337dead2d6	t677r2	7bcd188d06baa34b36355b61b285285e	RENAMED	renamed	017e9e217af8bbb732e91d3f	bricks	classic	normal	bricks/classic/normal/1	270	555	d6b4cc2a639c7154	verified		f	t	f	f	1900839900000	1900839900000	1900839900000	1900840080000	0	6563748167680707578
4	3e916fceb5de2f25d7f65d59bb1e7312	29e9cea7ba3c3031fe493553	t677r2	7bcd188d06baa34b36355b61b285285e	BOT 3	bot3	0c24c923ffceb4bb91c9b670	bricks	classic	normal	bricks/classic/normal/1	615	708	821126e76e01be8b	verified		t	t	f	f	1900839960000	1900839960000	1900839960000	1900840080000	0	-94560100813580965
5	c88643ecbe90202cb0c3126caade5658	a5ead888b8872df7d7966799	t677r2	7bcd188d06baa34b36355b61b285285e	BANNED	banned	7b412527489f5ffedebed690	bricks	classic	normal	bricks/classic/normal/1	290	565	e34cc7dd28e4b998	verified		f	t	f	f	1900840020000	1900840020000	1900840020000	1900840080000	0	4340714642132692768
7	bcf909b5bc37a883d255e6d0b855c956	b0fbaf136921e02df8c7a3c5	t677r2	7bcd188d06baa34b36355b61b285285e	BOT 4	bot4	1607c4cfaddda8c33c2fbb49	bricks	classic	normal	bricks/classic/normal/1	999999	554	e1167c1b53636a89	rejected	the run scores 270, not the 999999 claimed	f	f	f	f	1900839660000	1900839660000	1900839660000	1900840080000	0	0
8	a659d4d1e09b050d262c44e2e91f7ff7	73738d8064ae90c111aada6e	t677r2	7bcd188d06baa34b36355b61b285285e	BOT 4	bot4	1607c4cfaddda8c33c2fbb49	bricks	classic	normal	bricks/classic/normal/1	270	550	3409a48b68232be9	unverified	the cabinet no longer has the run	f	f	f	f	1900839720000	1735689600000	1900840080000	1900840080000	0	0
9	d25161f71ac7650f7961e099816ccc39	4d4ada08ce9104a13d3a1fb5	t677r2	7bcd188d06baa34b36355b61b285285e	BOT 8	bot8	60bf569e6d7e01f87e9cb158	bricks	classic	normal	bricks/classic/normal/1/daily=2030-03-27	3512	3825	af503811dba4e7e4	verified		f	t	f	t	1900840080000	1900840080000	1900840080000	1900840080000	0	-8373224259568513249
11	b1976242719ffe23f2ac950d4365c199	ff144f3218db35f14c59ee65	t677r2	7bcd188d06baa34b36355b61b285285e	PENDING	pending	62a2fed3d6e08c44835fce71	bricks	classic	normal	bricks/classic/normal/1	290	562	7f87d7b05cd6dbd9	pending		f	f	f	f	1900840200000	1900840200000	1900840200000	1900840200000	0	0
12	c6cdf6ed3f7ab7df2e01b54c39998834	df90687d4fc4a562185c1e38	t677r2	7bcd188d06baa34b36355b61b285285e	NOT INDEXED	notindexed	85968e9959d80b05821af886	bricks	classic	normal	bricks/classic/normal/1	290	566	9899a3ace283346f	pending		f	f	f	f	1900843260000	1900843260000	1900843260000	1900843260000	0	0
\.


--
-- Data for Name: scrubs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.scrubs (id, due) FROM stdin;
3747bf4a9640915ff8761e1b00ebacd9	1900904400000
f205ef1166558ffb8df7574209a71ab8	1900900800000
\.


--
-- Data for Name: server_audit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.server_audit (seq, made, operator, deed, detail) FROM stdin;
1	1900839600000	host	Changed an account's rights	manager from member to manager
2	1900839600000	host	Disabled an account	manager
3	1900840140000	host	Deleted a venue	Deleted venue
\.


--
-- Data for Name: submissions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.submissions (hash, subject, made, pending, answer) FROM stdin;
07397d633f25a7101990a75864ae03d5a3b9ac07c4ed6accbc52cbfd7d7c13b4	e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855	1900843200000	f	\\xec0169e3cc890d3ab64dfbf4daaf7cb62727e5d6110d6ab16437facf008051243e14
\.


--
-- Data for Name: takings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.takings (id, venue, cabinet, game, mode, plays, credits, coins, made, earliest, latest, continues) FROM stdin;
70fc0ec20143d9192021037278faf701	t677r2	7bcd188d06baa34b36355b61b285285e			0	0	5	1900840080000	1900840080000	1900840080000	0
0cf0914c005248319f75f1f9110a851c	t677r2	7bcd188d06baa34b36355b61b285285e			0	0	1	1900667280000	1900580880000	1900753680000	0
f314c7a330eef2abacf49349cfe365fa	t677r2	7bcd188d06baa34b36355b61b285285e	bricks	classic	1	2	0	1900840080000	1900840080000	1900840080000	0
1a117872f03520bbf5716093c62fce24	t677r2	7bcd188d06baa34b36355b61b285285e	bricks	classic	1	2	0	1900840080000	1900840080000	1900840080000	0
3129247abf34e197f4f80532d84d75df	t677r2	7bcd188d06baa34b36355b61b285285e	bricks	classic	0	-2	0	1900840080000	1900840080000	1900840080000	0
9c1c69896845b5c154a1141821776f1d	t677r2	7bcd188d06baa34b36355b61b285285e	bricks	rush	0	2	0	1900840080000	1900840080000	1900840080000	1
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (hash, purpose, operator, venue, role, issuer, expires) FROM stdin;
b9c3e25fdd5e104133ffdc0a26e4bace28b7410cda04515d969d1f33c8e98f1b	session	721065a26cb0cbf1cd5a8831f99c7f05				1903431600000
f2a9aaa4285c2b12d364bdb9ead3accc8944a4ed0b562ddf66c10b7a4d513d20	invitation		t677r2	viewer		1901444400000
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (id, name, board, starts, ends, time_zone, best_of, weekly, closed, frozen) FROM stdin;
37467936507080ac10f0537e2aec90e7	Cup	bricks/classic/normal/1	1900839600000	1900846800000	Europe/Budapest	2	t	0	f
cc8a7397024e133a7664789f8ee01fc8	Cup	bricks/classic/normal/1	1900839600000	1900839840000	Europe/Budapest	2	f	1900843200000	t
\.


--
-- Data for Name: unproven_runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.unproven_runs (score, cabinet, status, bytes) FROM stdin;
7	7bcd188d06baa34b36355b61b285285e	rejected	4096
\.


--
-- Data for Name: venues; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.venues (id, name, join_code, secret, time_zone, language, day_start, opens, closes, public, webhook, revision, archived) FROM stdin;
t677r2	Tesztkávézó	FGTA-EQYG-5SST	2SFIU4UWDMQN3AOAPSTFRUSVFL	Europe/Budapest	hu	5	600	120	t	https://hooks.invalid/	RGTSX22OXXR46SSNWH4F5IMTRN	f
m2wcz4	Other venue	E737-7BTX-AWKE	A4O5VZNB57B4E5VOS2W5A5YTD3	UTC	en	5	0	0	f		SZMRHSRTAAHY4HERWKAKMYU43W	f
2wrqwf	Archived venue	XZND-D2RA-7MQ7	4DIFUM3TCZQLBCT33PLTN66OEH	Europe/Budapest	en	5	0	0	f		GSWKDKMEGZJPXJYCVSB5SR54V2	t
\.


--
-- Data for Name: webhook_failures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.webhook_failures (venue, webhook, since, cause) FROM stdin;
t677r2	b49a9706e14ed8610df35d0c6fb2fa4ce292a7de53df4cd137120340c0d0c0ae	1900843200000	it answered with status 500
\.


--
-- Name: audit_seq_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_seq_seq', 18, true);


--
-- Name: goose_db_version_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.goose_db_version_id_seq', 9, true);


--
-- Name: mail_seq_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.mail_seq_seq', 1, true);


--
-- Name: players_seq_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.players_seq_seq', 8, true);


--
-- Name: rulings_seq_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.rulings_seq_seq', 8, true);


--
-- Name: scores_seq_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.scores_seq_seq', 12, true);


--
-- Name: server_audit_seq_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.server_audit_seq_seq', 3, true);


--
-- Name: adjustments adjustments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (id);


--
-- Name: audit audit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (seq);


--
-- Name: bans bans_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (venue, digest);


--
-- Name: bests bests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (venue, digest, board, scope);


--
-- Name: boards boards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (scope, board);


--
-- Name: buckets buckets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.buckets
    ADD CONSTRAINT buckets_pkey PRIMARY KEY (scope, board, bucket);


--
-- Name: cabinets cabinets_key_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cabinets
    ADD CONSTRAINT cabinets_key_hash_key UNIQUE (key_hash);


--
-- Name: cabinets cabinets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cabinets
    ADD CONSTRAINT cabinets_pkey PRIMARY KEY (id);


--
-- Name: certificates certificates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.certificates
    ADD CONSTRAINT certificates_pkey PRIMARY KEY (name);


--
-- Name: day_sums day_sums_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.day_sums
    ADD CONSTRAINT day_sums_pkey PRIMARY KEY (venue, starts);


--
-- Name: dead_links dead_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dead_links
    ADD CONSTRAINT dead_links_pkey PRIMARY KEY (share);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (venue, tournament);


--
-- Name: erased_scores erased_scores_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erased_scores
    ADD CONSTRAINT erased_scores_pkey PRIMARY KEY (share);


--
-- Name: films films_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.films
    ADD CONSTRAINT films_pkey PRIMARY KEY (score);


--
-- Name: fingerprints fingerprints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fingerprints
    ADD CONSTRAINT fingerprints_pkey PRIMARY KEY (seed, hash, score);


--
-- Name: goose_db_version goose_db_version_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (score);


--
-- Name: mail mail_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail
    ADD CONSTRAINT mail_pkey PRIMARY KEY (seq);


--
-- Name: match_seats match_seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_pkey PRIMARY KEY (match_id, seat);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: members members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (operator, venue);


--
-- Name: name_endings name_endings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.name_endings
    ADD CONSTRAINT name_endings_pkey PRIMARY KEY (venue, code, player);


--
-- Name: new_players new_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.new_players
    ADD CONSTRAINT new_players_pkey PRIMARY KEY (venue, digest);


--
-- Name: open_scores open_scores_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.open_scores
    ADD CONSTRAINT open_scores_pkey PRIMARY KEY (board, digest);


--
-- Name: operators operators_folded_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operators
    ADD CONSTRAINT operators_folded_key UNIQUE (folded);


--
-- Name: operators operators_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operators
    ADD CONSTRAINT operators_pkey PRIMARY KEY (id);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (seq);


--
-- Name: players players_venue_digest_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_venue_digest_key UNIQUE (venue, digest);


--
-- Name: queues queues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (name);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (tournament, place, nth);


--
-- Name: rulings rulings_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_id_key UNIQUE (id);


--
-- Name: rulings rulings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_pkey PRIMARY KEY (seq);


--
-- Name: scores scores_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_id_key UNIQUE (id);


--
-- Name: scores scores_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (seq);


--
-- Name: scrubs scrubs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scrubs
    ADD CONSTRAINT scrubs_pkey PRIMARY KEY (id);


--
-- Name: server_audit server_audit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.server_audit
    ADD CONSTRAINT server_audit_pkey PRIMARY KEY (seq);


--
-- Name: submissions submissions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (hash);


--
-- Name: takings takings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.takings
    ADD CONSTRAINT takings_pkey PRIMARY KEY (id);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);


--
-- Name: unproven_runs unproven_runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unproven_runs
    ADD CONSTRAINT unproven_runs_pkey PRIMARY KEY (score);


--
-- Name: venues venues_join_code_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.venues
    ADD CONSTRAINT venues_join_code_key UNIQUE (join_code);


--
-- Name: venues venues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.venues
    ADD CONSTRAINT venues_pkey PRIMARY KEY (id);


--
-- Name: webhook_failures webhook_failures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_failures
    ADD CONSTRAINT webhook_failures_pkey PRIMARY KEY (venue);


--
-- Name: adjustments_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX adjustments_by_time ON public.adjustments USING btree (venue, made);


--
-- Name: audit_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_in_order ON public.audit USING btree (venue, seq);


--
-- Name: bests_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_in_order ON public.bests USING btree (scope, board, points DESC, played, score);


--
-- Name: cabinets_of_venue; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cabinets_of_venue ON public.cabinets USING btree (venue);


--
-- Name: daily_endings; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX daily_endings ON public.scores USING btree (board, state_hash) WHERE daily;


--
-- Name: endings_of_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX endings_of_player ON public.name_endings USING btree (player);


--
-- Name: entrants_of_tournament; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entrants_of_tournament ON public.entrants USING btree (tournament);


--
-- Name: erasures; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX erasures ON public.rulings USING btree (venue, subject) WHERE (action = 'erase'::text);


--
-- Name: estimated_takings; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX estimated_takings ON public.takings USING btree (venue, made) WHERE (earliest < latest);


--
-- Name: fingerprints_of_score; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX fingerprints_of_score ON public.fingerprints USING btree (score);


--
-- Name: jobs_in_turn; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_in_turn ON public.jobs USING btree (lane, turn);


--
-- Name: jobs_of_cabinet; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_of_cabinet ON public.jobs USING btree (cabinet, turn);


--
-- Name: mail_for_replica; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mail_for_replica ON public.mail USING btree (replica);


--
-- Name: match_seats_of_venue; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX match_seats_of_venue ON public.match_seats USING btree (venue, started);


--
-- Name: members_of_venue; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX members_of_venue ON public.members USING btree (venue);


--
-- Name: rulings_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rulings_in_order ON public.rulings USING btree (venue, seq);


--
-- Name: scores_by_seed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_by_seed ON public.scores USING btree (seed, daily) WHERE seeded;


--
-- Name: scores_by_share; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_by_share ON public.scores USING btree (share);


--
-- Name: scores_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_by_time ON public.scores USING btree (venue, played, seq);


--
-- Name: scores_not_verified; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_not_verified ON public.scores USING btree (venue, status, played, seq, game) WHERE (status <> 'verified'::text);


--
-- Name: scores_of_cabinet; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_of_cabinet ON public.scores USING btree (venue, cabinet, played, seq, game);


--
-- Name: scores_of_day; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_of_day ON public.scores USING btree (venue, board, ((played / 86400000)), points DESC, played, seq) WHERE (status = 'verified'::text);


--
-- Name: scores_of_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_of_game ON public.scores USING btree (venue, game, played, seq);


--
-- Name: scores_of_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_of_player ON public.scores USING btree (venue, digest, board, points DESC);


--
-- Name: scores_of_player_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX scores_of_player_by_time ON public.scores USING btree (venue, digest, played, seq, game, cabinet, status);


--
-- Name: submissions_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX submissions_by_time ON public.submissions USING btree (made);


--
-- Name: submissions_take_turns; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX submissions_take_turns ON public.submissions USING btree (subject) WHERE pending;


--
-- Name: submissions_with_answers; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX submissions_with_answers ON public.submissions USING btree (subject) WHERE (answer IS NOT NULL);


--
-- Name: takings_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX takings_by_time ON public.takings USING btree (venue, made);


--
-- Name: unproven_runs_by_size; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unproven_runs_by_size ON public.unproven_runs USING btree (cabinet, status, bytes DESC, score);


--
-- Name: takings forget_new_day; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forget_new_day AFTER INSERT OR UPDATE ON public.takings FOR EACH ROW EXECUTE FUNCTION public.forget_new_day();


--
-- Name: takings forget_old_day; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forget_old_day AFTER DELETE OR UPDATE ON public.takings FOR EACH ROW EXECUTE FUNCTION public.forget_old_day();


--
-- Name: scores forget_player; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forget_player AFTER DELETE OR UPDATE OF venue, digest ON public.scores FOR EACH ROW EXECUTE FUNCTION public.forget_player();


--
-- Name: scores note_player; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_player AFTER INSERT OR UPDATE OF venue, digest ON public.scores FOR EACH ROW EXECUTE FUNCTION public.note_player();


--
-- Name: audit audit_venue_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_venue_fkey FOREIGN KEY (venue) REFERENCES public.venues(id);


--
-- Name: bans bans_venue_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bans
    ADD CONSTRAINT bans_venue_fkey FOREIGN KEY (venue) REFERENCES public.venues(id);


--
-- Name: cabinets cabinets_venue_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cabinets
    ADD CONSTRAINT cabinets_venue_fkey FOREIGN KEY (venue) REFERENCES public.venues(id);


--
-- Name: day_sums day_sums_venue_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.day_sums
    ADD CONSTRAINT day_sums_venue_fkey FOREIGN KEY (venue) REFERENCES public.venues(id) ON DELETE CASCADE;


--
-- Name: entrants entrants_tournament_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: entrants entrants_venue_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_venue_fkey FOREIGN KEY (venue) REFERENCES public.venues(id);


--
-- Name: films films_score_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.films
    ADD CONSTRAINT films_score_fkey FOREIGN KEY (score) REFERENCES public.scores(seq) ON DELETE CASCADE;


--
-- Name: fingerprints fingerprints_score_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fingerprints
    ADD CONSTRAINT fingerprints_score_fkey FOREIGN KEY (score) REFERENCES public.scores(seq) ON DELETE CASCADE;


--
-- Name: jobs jobs_score_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_score_fkey FOREIGN KEY (score) REFERENCES public.scores(seq) ON DELETE CASCADE;


--
-- Name: match_seats match_seats_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: members members_operator_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(id);


--
-- Name: members members_venue_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_venue_fkey FOREIGN KEY (venue) REFERENCES public.venues(id);


--
-- Name: name_endings name_endings_player_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.name_endings
    ADD CONSTRAINT name_endings_player_fkey FOREIGN KEY (player) REFERENCES public.players(seq) ON DELETE CASCADE;


--
-- Name: results results_tournament_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: rulings rulings_venue_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_venue_fkey FOREIGN KEY (venue) REFERENCES public.venues(id);


--
-- Name: unproven_runs unproven_runs_score_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unproven_runs
    ADD CONSTRAINT unproven_runs_score_fkey FOREIGN KEY (score) REFERENCES public.films(score) ON DELETE CASCADE;


--
-- Name: webhook_failures webhook_failures_venue_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_failures
    ADD CONSTRAINT webhook_failures_venue_fkey FOREIGN KEY (venue) REFERENCES public.venues(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


